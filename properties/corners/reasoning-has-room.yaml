model: { contextWindow: 486 }
agents:
  lead:
    script:
      - thinks: "hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm hm "
        calls: [{ delegate: w, count: 2 }]
  w: {}
