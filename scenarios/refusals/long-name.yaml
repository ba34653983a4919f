about: A refusal quotes only the start of a long name, so that the list of ids is still there.
agents:
  lead:
    script:
      - calls:
          - as: rambling
            delegate: the agent who knows about invoices, refunds and chargebacks, and who helped with this yesterday
  billing:
expect:
  calls:
    rambling: { reason: unknown_agent, text: 'who helped wit…" is not the id' }
