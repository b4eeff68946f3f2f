name: {en: Literature, zh: 文学, fa: ادبیات}
clc: I
keywords:
  zh: >-
    文学, 小说, 诗歌, 作家, 诗人, 散文, 文学史, 文学作品, 小说家, 长篇小说, 短篇小说, 文坛, 诗作, 诗集,
    主人公, 抒情, 情节, 童话, 文学家, 随笔
  en: literature, novel, poetry, poet, fiction
  fa: ادبیات, شعر, شاعر, رمان, داستان, ادبی
children:
  I0:
    name: {en: Literary theory, zh: 文学理论, fa: نظریه ادبی}
    clc: I0
    keywords:
      zh: >-
        文学批评, 文论, 叙事, 文学创作, 诗学, 文艺美学, 文学创作论, 文学评论, 文学欣赏, 文学的民族化, 大众化,
        现实生活, 文学的普, 主题思想, 人物形象, 文学语言, 文学翻译, 史传文学, 民族文学
      en: literary theory, literary criticism
      fa: نظریه ادبی
  I1:
    name: {en: World literature, zh: 世界文学, fa: ادبیات جهان}
    clc: I1
    keywords:
      zh: >-
        比较文学, 名著, 作品评论, 文学史, 文学思想史, 作品集, 民族文学, 中世纪, 文学流派, 诗歌集, 戏剧文学集,
        小说集, 报告文学集, 杂著集, 民间文学集, 儿童文学集, 民族文学集, 宗教文学集
      en: world literature
      fa: ادبیات جهان
  I2:
    name: {en: Chinese literature, zh: 中国文学, fa: ادبیات چین}
    clc: I2
    keywords:
      zh: >-
        鲁迅, 红楼梦, 唐诗, 宋词, 李白, 杜甫, 诗经, 武侠小说, 莫言, 诗词, 文学评论, 文学史, 文学思想史,
        作品集, 少数民族文学, 文学批评史, 古代文学, 近代文学, 现代文学, 当代文学, 地方文学史, 综合集, 歌舞剧,
        广播剧, 地方剧, 古代戏曲, 戏剧文学, 河南坠子, 独脚戏, 回忆录
      en: chinese literature
      fa: ادبیات چین
  I3:
    name: {en: Literature of other countries, zh: 各国文学, fa: ادبیات کشورها}
    clc: [I3, I4, I5, I6, I7]
    keywords:
      zh: 莎士比亚, 托尔斯泰, 海明威, 卡夫卡, 歌德
      en: shakespeare, tolstoy, dickens
      fa: حافظ, سعدی, شاهنامه
