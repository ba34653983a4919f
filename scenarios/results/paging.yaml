about: A long answer is cut, says how to read the rest, and is read to its end page by page.
limits: { maxResultChars: 60 }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ wait: first, offset: 60, as: second }]
      - calls: [{ wait: first, offset: 120, as: last }]
  worker:
    script:
      - says: >-
          The invoice was paid twice, once by card and once by transfer. The card payment can still be
          reversed, and the customer has been told.
expect:
  calls:
    first: { status: completed, text: "Read on with wait_for_sub_thread, offset 60." }
    second: { status: completed, text: truncated to characters 60-120 }
    last: { status: completed, text: "its end. Its start is at wait_for_sub_thread, offset 0." }
