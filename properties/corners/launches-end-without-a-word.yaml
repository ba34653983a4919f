about: One launch ends with a value that is no text, and one child is gone with no message. Each result still says why.
agents:
  lead:
    script:
      - calls:
          - { delegate: worker }
          - { delegate: worker, as: silent, start: { fault: silent } }
          - { delegate: worker, count: 5 }
          - { delegate: worker, as: gone, start: { fault: die } }
  worker: {}
expect:
  calls:
    silent: { status: not_started, text: The launch ended without saying why. }
    gone: { status: failed, text: Its process is gone. }
