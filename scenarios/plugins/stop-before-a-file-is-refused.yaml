about: >-
  The user sends a PDF, and presses stop before the provider has refused it. The next round is refused for
  that PDF. The one after must work, or the conversation would be lost for good.
model: { refuses: [application/pdf] }
agents:
  lead: {}
events:
  - { at: 1m, do: prompt, files: [{ mediaType: application/pdf }] }
  - { at: 60.5s, do: stop }
  - { at: 2m, do: prompt }
  - { at: 3m, do: prompt }
expect:
  rounds: [{ outcome: answered }, { outcome: stopped }, { outcome: failed }, { outcome: answered }]
  totals: { children: 0 }
