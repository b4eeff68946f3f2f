# A directory for a town's outdoor club. Build it with: sitesort train --taxonomy examples/taxonomy.yaml -o club.model
cycling:
  name: {en: Cycling, zh: 骑行, fa: دوچرخه‌سواری}
  inherit: sports/cycling
  exclude: [motorbike, life cycle]
climbing:
  name: Climbing
  keywords: [bouldering, belay, crag, carabiner, 攀岩, سنگ‌نوردی]
nature:
  name: Nature
  children:
    birds:
      name: Birds
      keywords: birdwatching, warbler, binoculars
    mushrooms:
      name: Mushrooms
      keywords: fungi, chanterelle, foraging, spore
recipes:  # a name without keywords is enough for a common subject
