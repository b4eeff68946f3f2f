name: {en: Art, zh: 艺术, fa: هنر}
clc: J
keywords:
  zh: >-
    艺术, 艺术家, 文艺, 美术, 创作, 作品, 艺术品, 艺术性, 文艺界, 艺术作品, 艺术形式, 艺术风格, 艺术界,
    表现手法, 观众, 演出, 艺术美, 艺术价值, 文艺创作
  en: art, artist, artwork
  fa: هنر, هنرمند, هنری
children:
  J0:
    name: {en: Theory of art, zh: 艺术理论, fa: نظریه هنر}
    clc: J0
    keywords:
      zh: >-
        艺术理论, 艺术创作, 审美, 艺术形象, 艺术批评, 文艺理论, 现实主义, 浪漫主义, 现代主义, 文艺学, 审美意识,
        意境, 艺术观, 创作方法, 艺术生产, 艺术美学, 艺术评论, 艺术技法, 民族化, 大众化, 现实生活, 主题思想,
        作品结构, 构图学, 透视学, 色彩学, 艺术解剖学
  J1:
    name: {en: Art around the world, zh: 世界各国艺术概况, fa: هنر کشورها}
    clc: J1
    keywords:
      zh: 艺术史, 美术馆, 双年展, 美术考古, 宗教艺术, 艺术思想史, 艺术市场, 艺术作品评论
      en: art history
  J2:
    name: {en: Painting, zh: 绘画, fa: نقاشی}
    clc: J2
    keywords:
      zh: >-
        绘画, 画家, 油画, 国画, 水墨, 素描, 版画, 漫画, 绘画技法, 绘画艺术, 绘画美学, 绘画评论, 绘画艺术史,
        绘画材料, 绘画的装帧, 修裱技术, 油画技法, 涂料画技法, 速写技法, 水粉画技法, 蜡笔画技法, 版画技法, 涂料画,
        水粉画, 蜡笔画, 民族技法画
      en: painting, painter
      fa: نقاشی, نقاش
  J29:
    name: {en: Calligraphy and seal cutting, zh: 书法、篆刻, fa: خوشنویسی و مهرکنی}
    clc: J29
    keywords:
      zh: 书法, 篆刻, 书法家, 楷书, 碑帖, 外文书法, 书法材料, 工具的使用
      en: calligraphy
      fa: خوشنویس
  J3:
    name: {en: Sculpture, zh: 雕塑, fa: مجسمه‌سازی}
    clc: J3
    keywords:
      zh: >-
        雕塑, 雕刻, 雕像, 雕塑技法, 雕塑艺术, 雕塑美学, 雕塑评论, 雕塑艺术史, 基本技法, 体裁分, 宗教雕塑,
        雕塑材料, 金属雕刻
      en: sculpture, sculptor
      fa: مجسمه‌سازی
  J4:
    name: {en: Photography, zh: 摄影艺术, fa: عکاسی}
    clc: J4
    keywords:
      zh: >-
        摄影艺术, 摄影, 摄影师, 摄影美学, 摄影评论, 摄影艺术史, 户外摄影, 室内摄影, 广告摄影, 人像摄影, 时装摄影,
        风光摄影, 舞台摄影, 动体摄影, 夜间摄影, 空中摄影, 水下摄影, 新闻摄影, 建筑摄影, 植物摄影
      en: photography, photographer
      fa: عکاسی, عکاس
  J5:
    name: {en: Arts and crafts, zh: 工艺美术, fa: صنایع دستی}
    clc: J5
    keywords:
      zh: >-
        工艺美术, 平面设计, 剪纸, 刺绣, 陶艺, 图案学, 工艺美术美学, 工艺美术评论, 工艺美术史, 图案集, 刺绣工艺美术,
        工商工艺美术, 装饰美术, 金属工艺美术, 民间工艺美术
      en: handicraft, graphic design
      fa: صنایع دستی
  J6:
    name: {en: Music, zh: 音乐, fa: موسیقی}
    clc: J6
    keywords:
      zh: >-
        音乐, 歌曲, 钢琴, 作曲, 演奏, 交响乐, 歌手, 乐队, 旋律, 演奏法, 音乐事业, 音乐美学, 音乐表演学,
        音乐评论, 音乐史, 音乐物理学, 音乐生理学, 乐律学, 基本乐科, 作词法, 音乐法, 音乐工艺学, 电子乐器, 戏剧音乐,
        配乐音乐曲谱, 曲艺音乐乐曲, 舞蹈乐曲, 器乐曲, 民族器乐曲, 戏剧乐曲
      en: music, song, composer, orchestra, album
      fa: موسیقی, خواننده, کنسرت
  J7:
    name: {en: Dance, zh: 舞蹈, fa: رقص}
    clc: J7
    keywords:
      zh: >-
        舞蹈, 芭蕾, 舞剧, 舞蹈技术, 舞蹈事业, 舞蹈艺术, 舞蹈美学, 舞蹈评论, 舞蹈艺术史, 编导学, 表演学, 舞台美术,
        舞台技术, 舞剧音乐, 舞剧史, 舞蹈图谱
      en: dance, ballet, choreography
      fa: رقص
  J8:
    name: {en: Theatre, zh: 戏剧艺术, fa: تئاتر}
    clc: J8
    keywords:
      zh: >-
        戏剧艺术, 戏剧, 戏曲, 京剧, 话剧, 舞台, 剧团, 相声, 杂技, 舞台艺术, 戏剧事业, 戏剧美学, 戏剧评论,
        导演学, 表演学, 舞台美术, 舞台设计, 舞台技术, 戏剧化装, 戏剧服装, 戏剧音乐, 剧团组织, 京剧艺术, 歌剧艺术,
        歌舞剧艺术, 话剧艺术, 地方剧艺术, 曲艺艺术, 杂技艺术, 杂剧艺术
      en: theatre, opera, playwright
      fa: تئاتر, نمایشنامه
  J9:
    name: {en: Film and television, zh: 电影、电视艺术, fa: سینما و تلویزیون}
    clc: J9
    keywords:
      zh: >-
        电视艺术, 电影, 影片, 导演, 电视剧, 演员, 票房, 纪录片, 电视分镜头, 电视拍摄艺术, 电视企业组织, 技术分,
        电视美学, 电视的评论, 电视艺术史, 自然光, 拍摄技法, 技术检查, 电影机械, 摄影场地, 制片厂, 洗印厂, 影片保护,
        电影院, 艺术片, 新闻片, 文献片, 科教片, 美术片, 译制片
      en: film, movie, cinema, actor
      fa: فیلم, کارگردان, بازیگر
