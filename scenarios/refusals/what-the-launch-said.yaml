about: A launch that starts nothing is reported in its own words, or as having given none.
agents:
  lead:
    script:
      - calls:
          - { delegate: worker, as: refused, start: { fault: refuse } }
          - { delegate: worker, as: silent, start: { fault: silent } }
          - { delegate: worker, as: failed, start: { fault: error } }
          - { delegate: worker, as: died, start: { fault: die } }
  worker:
expect:
  calls:
    refused: { status: not_started, text: The host will not start this child. }
    silent: { status: not_started, text: ended without saying why }
    failed: { status: start_failed, text: The child could not be created. }
    died: { status: failed, reason: interrupted, text: The child is gone. }
control: { without: [not-started], breaks: [bounded-wait] }
