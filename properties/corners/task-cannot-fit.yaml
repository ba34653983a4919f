about: A child's task does not fit its context, and its parent is told to give it a shorter one.
model: { contextWindow: 520 }
agents:
  lead:
    script:
      - calls:
          - delegate: worker
            as: job
            context: >-
              The customer wrote on Monday that the parcel had not come, and on Tuesday that it had come and was the
              wrong one. On Wednesday the right one came, broken. Since then there have been eleven more messages, of
              which the last three are from a lawyer. All of them matter, and none may be left out of the summary.
              The warehouse says that it sent nothing at all, and the carrier that it delivered four parcels.
  worker: {}
expect:
  calls:
    job: { status: failed, text: Give it a shorter one. }
