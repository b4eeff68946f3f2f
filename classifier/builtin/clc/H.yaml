name: {en: Language and writing, zh: 语言、文字, fa: زبان و خط}
clc: H
keywords:
  zh: >-
    语言, 词汇, 语法, 翻译, 方言, 语言文字, 词语, 句子, 语句, 词义, 动词, 名词, 译文, 语境, 外语教学,
    口音, 字词
  en: language, writing, grammar, vocabulary, dialect
  fa: زبان, خط, دستور زبان, واژه, گویش
children:
  H0:
    name: {en: Linguistics, zh: 语言学, fa: زبان‌شناسی}
    clc: H0
    keywords:
      zh: >-
        语言学, 语义, 语音, 句法, 语用, 修辞, 语料库, 语言规划, 语言的分类, 语言的分布, 语音学, 文字学, 语义学,
        语用学, 词汇学, 词义学, 语法学, 写作学, 修辞学, 翻译学, 词典学, 方言学, 语文教学, 音素分析, 音位学,
        音节结构, 实验语音学, 仪器语音学, 语音生理学, 文字类型
      en: linguistics, syntax, phonology, semantics
      fa: زبان‌شناسی
  H1:
    name: {en: Chinese, zh: 汉语, fa: زبان چینی}
    clc: H1
    keywords:
      zh: >-
        汉语, 汉字, 普通话, 拼音, 成语, 声调, 训诂, 文言文, 汉语的规范化, 标准化, 推广普通话, 古代汉语,
        近代汉语, 现代汉语, 文字学, 训诂学, 汉语教学, 上古语音, 周秦两汉语音, 中古语音, 近代语音, 清语音, 现代语音,
        古文字, 汉字构造, 汉字形体, 汉字整理, 汉字改革, 特种文字, 汉字编码
      en: chinese, mandarin, pinyin
      fa: زبان چینی
  H2:
    name: {en: Minority languages of China, zh: 中国少数民族语言, fa: زبان‌های اقلیت‌های چین}
    clc: H2
    keywords:
      zh: >-
        藏语, 蒙古语, 维吾尔语, 壮语, 朝鲜语, 达斡尔语, 达呼尔语, 鄂温克语, 索伦语, 鄂伦春语, 赫哲语, 土族语,
        撒拉语, 东乡语, 保安语, 裕固语, 撒里维吾尔语, 哈萨克语, 柯尔克孜语, 吉尔吉斯语, 乌孜别克语, 塔吉克语,
        塔塔尔语, 锡伯语, 俄罗斯语, 基诺语, 民家语, 哈尼语, 本人语, 傈僳语
      fa: زبان‌های اقلیت‌های چین
  H3:
    name: {en: Common foreign languages, zh: 常用外国语, fa: زبان‌های خارجی رایج}
    clc: H3
    keywords:
      zh: >-
        常用外国语, 英语, 日语, 法语, 德语, 俄语, 口语, 单词, 雅思, 托福, 外语, 西班牙语, 阿拉伯语,
        非标准英语, 英语水平考试, 语文教学
      en: common foreign languages, ielts, toefl
      fa: زبان‌های خارجی رایج
  H4:
    name: {en: Sino-Tibetan languages, zh: 汉藏语系, fa: زبان‌های چینی-تبتی}
    clc: H4
    keywords:
      zh: >-
        汉藏语系, 壮侗语族, 侗傣语族, 藏缅语族, 苗瑶语族, 老挝语, 暹罗语, 克伦语, 卡连语, 缅甸语, 库启钦语,
        波多语, 拉迦语, 那迦语, 越南语
      en: sino-tibetan languages
      fa: زبان‌های چینی-تبتی
  H5:
    name: {en: Altaic languages, zh: 阿尔泰语系（突厥-蒙古-通古斯语系）, fa: زبان‌های آلتایی}
    clc: H5
    keywords:
      zh: >-
        阿尔泰语系, 突厥语族, 蒙古语族, 朝鲜语, 阿塞拜疆语, 土耳其语, 土库曼语, 哈萨克语, 阿尔泰语, 巴什基尔语,
        库麦克语, 乌孜别克语, 维吾尔语, 塔塔尔语, 埃文基语, 雅库特语, 柯尔克孜语, 吉尔吉斯语, 图瓦语, 哈卡斯语,
        楚瓦什语, 蒙古语, 喀尔喀蒙古语, 布利亚特语, 莫古勒语, 鄂温克语, 索伦语, 埃文语, 拉穆特语, 涅基达尔语
      en: altaic languages
      fa: زبان‌های آلتایی
  H61:
    name: {en: Austroasiatic languages, zh: 南亚语系（澳斯特罗-亚细亚语系）, fa: زبان‌های آستروآسیایی}
    clc: H61
    keywords:
      zh: 南亚语系, 扪达语族, 高棉语, 柬埔寨国语, 老挝语, 暹罗语
      en: austroasiatic languages
      fa: زبان‌های آستروآسیایی
  H62:
    name: {en: Dravidian languages, zh: 南印语系（达罗毗荼语系、德拉维达语系）, fa: زبان‌های دراویدی}
    clc: H62
    keywords:
      zh: >-
        南印语系, 达罗毗荼语系, 德拉维达语系, 泰卢固语, 泰米尔语, 马拉雅兰语, 卡那拉语, 库伊语, 贡德语, 布拉呼语,
        图鲁语
      en: dravidian languages
      fa: زبان‌های دراویدی
  H63:
    name: {en: Austronesian languages, zh: 南岛语系（马来亚-玻里尼西亚语系）, fa: زبان‌های آسترونزیایی}
    clc: H63
    keywords:
      zh: >-
        南岛语系, 巴布亚诸语言, 安达曼语, 马来语, 马来西亚国语, 印尼语, 印尼国语, 爪哇语, 巽他语, 马都拉语, 巴厘语,
        巴厘岛, 巴塔克语, 苏门答腊岛, 达亚克语, 加里曼丹岛, 马卡沙语, 苏拉威西岛, 他加禄, 泰加洛, 伊洛卡诺语,
        菲律宾, 马尔加什语, 毛利语, 萨摩亚语, 塔希提语, 塔纳语
      en: austronesian languages
      fa: زبان‌های آسترونزیایی
  H64:
    name: {en: Languages of north-east Asia, zh: 东北亚诸语言, fa: زبان‌های شمال شرق آسیا}
    clc: H64
    keywords:
      zh: >-
        东北亚诸语言, 楚克奇语, 罗拉维特兰语, 内梅兰语, 科里亚克语, 伊杰耳缅语, 堪察加语, 开特语, 奥杜尔语,
        犹卡吉尔语, 尼夫赫语, 吉里雅克语, 阿伊努语, 虾夷语, 琉球语
      fa: زبان‌های شمال شرق آسیا
  H65:
    name: {en: Caucasian languages, zh: 高加索语系（伊比利亚-高加索语系）, fa: زبان‌های قفقازی}
    clc: H65
    keywords:
      zh: 高加索语系, 伊比利亚语族, 列兹金语族, 达格斯坦语族, 巴斯克语, 格鲁吉亚语, 斯万语
      en: caucasian languages
      fa: زبان‌های قفقازی
  H66:
    name: {en: Uralic languages, zh: 乌拉尔语系（芬兰-乌戈尔语系）, fa: زبان‌های اورالی}
    clc: H66
    keywords:
      zh: >-
        乌拉尔语系, 芬兰语族, 乌拉尔语族, 乌戈尔语族, 芬兰语, 苏奥密语, 拉普兰语, 萨姆语, 爱沙尼亚语, 莫尔多瓦语,
        马里语, 乌德木尔特语, 沃加克语, 塞连语, 科米语, 匈牙利语, 曼西语, 沃古尔语, 汉提语, 奥斯加克语
      en: uralic languages
      fa: زبان‌های اورالی
  H67:
    name: {en: Afro-Asiatic languages, zh: 闪-含语系（阿非罗-亚细亚语系）, fa: زبان‌های آفروآسیایی}
    clc: H67
    keywords:
      zh: >-
        闪语族, 柏柏尔语族, 库希特语族, 乍得语族, 阿卡德语, 迦南语, 希伯莱语, 阿拉米亚语, 亚拉美克语, 埃塞俄比亚语,
        阿比西尼亚语, 阿木哈尔语
      en: afro-asiatic languages
      fa: زبان‌های آفروآسیایی
  H7:
    name: {en: Indo-European languages, zh: 印欧语系, fa: زبان‌های هندواروپایی}
    clc: H7
    keywords:
      zh: >-
        印欧语系, 印度语族, 伊朗语族, 斯拉夫语族, 波罗的语族, 日耳曼语族, 罗马语族, 凯尔特语族, 希腊语族, 吐火罗语族,
        古印度语, 印地语, 乌尔都语, 孟加拉语, 比哈尔语, 旁遮普语, 马拉地语, 僧伽罗语, 拉贾斯坦语, 古吉拉特语,
        奥利雅语, 拉亨达语, 西旁遮普语, 信得语, 尼泊尔语, 廓尔喀语, 帕哈利语, 阿萨密语, 克什米尔语, 古波斯语
      en: indo-european languages
      fa: زبان‌های هندواروپایی
  H81:
    name: {en: Languages of Africa, zh: 非洲诸语言, fa: زبان‌های آفریقا}
    clc: H81
    keywords:
      zh: 考伊散, 尼罗语族, 中央苏丹语族, 西大西洋语支, 曼得语支, 克瓦语支, 古尔语支, 中央语支, 班图分语支
      fa: زبان‌های آفریقا
  H83:
    name: {en: Languages of the Americas, zh: 美洲诸语言, fa: زبان‌های بومی آمریکا}
    clc: H83
    keywords:
      zh: >-
        那华特耳语, 奎车语, 卡克契阔耳语, 曼姆语, 犹卡特克语, 刻克齐语, 奥托米语, 乍泼特克语, 密希特克语, 托托那克语,
        墨西哥, 巴拉圭, 巴西西南部, 革拉耳语, 奎出瓦语, 厄瓜多尔, 玻利维亚, 埃马拉语, 那瓦荷语, 美国西南部
      fa: زبان‌های بومی آمریکا
  H84:
    name: {en: Languages of Oceania, zh: 大洋洲诸语言, fa: زبان‌های اقیانوسیه}
    clc: H84
    keywords:
      fa: زبان‌های اقیانوسیه
  H9:
    name: {en: International auxiliary languages, zh: 国际辅助语, fa: زبان‌های کمکی بین‌المللی}
    clc: H9
    keywords:
      zh: 国际辅助语, 世界语, 艾多国际语, 国际语
      en: international auxiliary languages, esperanto
      fa: زبان‌های کمکی بین‌المللی
