# A small league: afo validate --house examples/league.yaml
bracket: upgraded
game_changers: 2
banned_as_commander: ["Tergrid, God of Fright"]
banned_searches: ["t:planeswalker"]
points: {win: 3, draw: 1, final_blow: 1}
players:
  ana: riku.txt
  bob: {deck: bosh.txt, bracket: core}
  cam: {deck: broken.txt, commander: "Krenko, Mob Boss"}
