name: {en: Aviation and spaceflight, zh: 航空、航天, fa: هوانوردی و فضانوردی}
clc: V
keywords:
  zh: >-
    航空航天, 飞行器, 飞行试验, 气动力, 马赫数, 超声速, 喷管, 燃烧室, 飞行员, 航空工业, 攻角, 流场, 推力,
    导航, 制导, 姿态控制
  en: aviation, spaceflight, aerospace
  fa: هوانوردی, فضانوردی, هوافضا
children:
  V1:
    name: {en: Research in aviation and spaceflight, zh: 航空、航天技术的研究与探索, fa: پژوهش هوافضا}
    clc: V1
    keywords:
      zh: 空间探索
      fa: پژوهش هوافضا
  V2:
    name: {en: Aviation, zh: 航空, fa: هوانوردی}
    clc: [V2, V3]
    keywords:
      zh: >-
        航空, 飞机, 机翼, 航空发动机, 直升机, 民航, 机场, 气动, 飞行, 涡轮, 压气机, 风洞, 叶片, 机身, 旋翼,
        客机, 航班, 涡扇, 翼型, 进气道, 起落架, 机载, 叶栅, 试飞, 航空器, 无人机, 航空运输经济, 推进系统,
        航空仪表, 飞行控制
      en: aviation, aircraft, airline, airport, helicopter
      fa: هوانوردی, هواپیما, فرودگاه
  V4:
    name: {en: Spaceflight, zh: 航天（宇宙航行）, fa: فضانوردی}
    clc: [V4, V5]
    keywords:
      zh: >-
        航天, 宇宙航行, 卫星, 飞船, 运载火箭, 空间站, 宇航员, 航天器, 推进剂, 火箭, 轨道, 发射场, 载人航天,
        探月, 航天员, 航天飞机, 空间技术, 在轨, 遥测, 固体火箭, 航天器构造, 推进系统, 发动机, 推进器, 航天仪表,
        航天器设备, 航天器制导, 航天用材料, 航天用燃料, 航天术
      en: spaceflight, spacecraft, satellite, astronaut, nasa
      fa: فضانوردی, ماهواره, فضاپیما
