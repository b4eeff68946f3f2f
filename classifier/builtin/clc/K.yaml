name: {en: History and geography, zh: 历史、地理, fa: تاریخ و جغرافیا}
clc: K
keywords:
  zh: >-
    历史, 古代, 史料, 朝代, 近代, 历史上, 史实, 王朝, 年间, 近代史, 古代史, 历史研究, 考证, 历史人物,
    历史事件, 帝国, 起义, 史学界, 晚清, 先秦, 明清, 清代, 明代, 唐代
  en: history, geography, historical, ancient
  fa: تاریخ, جغرافیا, تاریخی, باستان
children:
  K0:
    name: {en: Theory of history, zh: 史学理论, fa: نظریه تاریخ}
    clc: K0
    keywords:
      zh: >-
        史学, 史学家, 历史学, 历史观, 史书, 历史学家, 史学理论, 历史认识, 史学史, 通史, 史观, 史家, 历史哲学,
        历史研究, 治史, 编纂, 史学专论, 史料学, 历史写法, 历史学习法
      en: historiography, historian
      fa: مورخ
  K1:
    name: {en: World history, zh: 世界史, fa: تاریخ جهان}
    clc: K1
    keywords:
      zh: >-
        世界史, 中世纪, 二战, 古罗马, 古希腊, 革命史, 历史事件, 上古史, 古代东方, 古代希腊, 古代罗马, 古代史,
        早期封建社会, 中期封建社会, 后期封建社会, 拜占庭帝国, 阿拉伯帝国, 中世纪史, 近代史, 现代史, 民族史志
      en: world history, middle ages, world war
      fa: تاریخ جهان
  K2:
    name: {en: Chinese history, zh: 中国史, fa: تاریخ چین}
    clc: K2
    keywords:
      zh: >-
        清朝, 明朝, 唐朝, 宋代, 汉代, 皇帝, 民国, 辛亥革命, 鸦片战争, 春秋战国, 史记, 封建, 抗日战争,
        太平天国, 朝廷, 原始社会, 奴隶社会, 封建社会, 半殖民地, 半封建社会, 中华人民共, 地方史志, 革命史, 古代史籍,
        历史事件, 南北朝, 唐至清前期, 古代民族史志, 民族史志, 方志学
      en: chinese history, dynasty
      fa: تاریخ چین
  K3:
    name: {en: Asian history, zh: 亚洲史, fa: تاریخ آسیا}
    clc: K3
    keywords:
      zh: >-
        明治维新, 奥斯曼帝国, 波斯帝国, 东南亚, 西南亚, 上古史, 古代史, 中世纪史, 近代史, 现代史, 民族史志,
        蒙古人民共, 柬埔寨, 马来西亚, 新加坡, 菲律宾, 印度尼西亚, 东帝汶, 巴基斯坦, 孟加拉国, 尼泊尔, 斯里兰卡,
        马尔代夫, 哈萨克斯坦, 乌兹别克斯坦, 土库曼斯坦, 吉尔吉斯斯坦, 塔吉克斯坦, 格鲁吉亚, 阿塞拜疆
      en: asian history, ottoman
      fa: تاریخ آسیا, هخامنشی, صفوی, قاجار, ساسانی
  K4:
    name: {en: African history, zh: 非洲史, fa: تاریخ آفریقا}
    clc: K4
    keywords:
      zh: >-
        古埃及, 法老, 上古史, 古代史, 中世纪史, 近代史, 现代史, 民族史志, 利比亚, 突尼斯, 摩洛哥, 埃塞俄比亚,
        阿比西尼亚, 索马里, 吉布提, 肯尼亚, 坦桑尼亚, 乌干达, 卢旺达, 布隆迪, 毛里塔尼亚, 西撒哈拉, 塞内加尔,
        冈比亚, 尼日尔, 尼日利亚, 喀麦隆, 赤道几内亚, 圣多美, 普林西比
      en: african history, pharaoh
      fa: تاریخ آفریقا
  K5:
    name: {en: European history, zh: 欧洲史, fa: تاریخ اروپا}
    clc: K5
    keywords:
      zh: >-
        拿破仑, 法国大革命, 沙皇, 拜占庭, 东南欧, 西南欧, 上古史, 古代史, 中世纪史, 近代史, 现代史, 民族史志,
        俄罗斯, 乌克兰, 白俄罗斯, 摩尔达维亚, 爱沙尼亚, 拉脱维亚, 立陶宛, 捷克斯洛伐克, 匈牙利, 德意志民主共,
        德意志联邦共, 卢森堡, 奥地利, 列支敦士登, 斯洛伐克, 阿尔巴尼亚, 罗马尼亚, 南斯拉夫
      en: european history, napoleon, byzantine
      fa: تاریخ اروپا
  K6:
    name: {en: Oceanian history, zh: 大洋洲史, fa: تاریخ اقیانوسیه}
    clc: K6
    keywords:
      zh: 巴地区, 澳大利亚, 新西兰, 西萨摩亚, 库克群岛, 图瓦卢, 基里巴斯
      en: oceanian history
      fa: تاریخ اقیانوسیه
  K7:
    name: {en: American history, zh: 美洲史, fa: تاریخ آمریکا}
    clc: K7
    keywords:
      zh: >-
        南北战争, 独立战争, 玛雅, 西印度群岛, 古代史, 民族史志, 加拿大, 墨西哥, 危地马拉, 洪都拉斯, 伯利兹,
        萨尔瓦多, 尼加拉瓜, 哥斯达黎加, 巴拿马, 多米尼加, 牙买加, 波多黎各, 巴巴多斯, 圣卢西亚, 特立尼达, 多巴哥,
        巴哈马, 格林纳达, 多米尼加联邦, 圣文森特, 格林纳丁斯, 圭亚那, 委内瑞拉, 哥伦比亚
      en: american history
      fa: تاریخ آمریکا
  K81:
    name: {en: Biography, zh: 传记, fa: زندگی‌نامه}
    clc: [K81, K82, K83]
    keywords:
      zh: 传记, 生平, 回忆录, 年谱, 家谱, 传记写作法, 谱系学, 氏族谱系
      en: biography, memoir, genealogy
      fa: زندگی‌نامه
  K85:
    name: {en: Archaeology, zh: 文物考古, fa: باستان‌شناسی}
    clc: [K85, K86, K87, K88]
    keywords:
      zh: >-
        文物考古, 考古, 文物, 遗址, 出土, 墓葬, 青铜器, 古文献学, 纹章学, 古物鉴定, 古物保管, 敦煌学,
        地区文物考古, 出土文物图录, 民族文物考古, 古书契, 美术考古
      en: archaeology, archaeologist, excavation
      fa: باستان‌شناسی
  K89:
    name: {en: Customs, zh: 风俗习惯, fa: آداب و رسوم}
    clc: K89
    keywords:
      zh: 风俗习惯, 风俗, 民俗, 习俗, 节庆, 民俗学, 古代礼制
      en: customs, folklore
  K9:
    name: {en: Geography, zh: 地理, fa: جغرافیا}
    clc: K9
    keywords:
      zh: >-
        地理, 名胜古迹, 人文地理, 地名, 景点, 游记, 地理学, 人文地理学, 经济地理学, 自然地理学, 政治区划,
        历史地理, 专类地理, 区域地理, 地理志
      en: geography, atlas, sightseeing
      fa: جغرافیا
