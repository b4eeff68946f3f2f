name: {en: Philosophy and religion, zh: 哲学、宗教, fa: فلسفه و دین}
clc: B
keywords:
  zh: >-
    哲学, 哲学家, 哲理, 形而上学, 辩证, 唯物, 范畴, 思辨, 实践观, 真理, 理性, 形而上, 人性论, 哲学思想,
    世界观, 异化
  en: philosophy, religion, philosopher, metaphysics
  fa: فلسفه, دین, فیلسوف, فلسفی, حکمت
children:
  B-4:
    name: {en: Teaching of philosophy, zh: 哲学教育与普及, fa: آموزش فلسفه}
    clc: B-4
  B0:
    name: {en: Philosophical theory, zh: 哲学理论, fa: نظریه فلسفی}
    clc: B0
    keywords:
      zh: >-
        本体论, 认识论, 辩证法, 唯物主义, 唯心主义, 唯物史观, 价值论, 主体性, 客体, 辩证唯物主义, 历史唯物主义,
        哲学流派, 哲学的阶级性, 实践性, 哲学的对象, 宇宙论, 时空论, 决定论, 非决定论, 自我论, 物质论, 意识论,
        反映论, 唯物辩证法, 自然哲学, 自然辩证法, 社会基本矛盾, 社会存在, 社会意识, 人民内部矛盾
      en: philosophical theory, ontology, epistemology, dialectic, materialism
      fa: نظریه فلسفی, هستی‌شناسی, معرفت‌شناسی
  B1:
    name: {en: World philosophy, zh: 世界哲学, fa: فلسفه جهان}
    clc: B1
    keywords:
      zh: 哲学史, 古代哲学, 现代哲学, 中世纪哲学, 十七世纪哲学, 十八世纪哲学, 十九世纪哲学, 近代哲学, 二十世纪哲学
      en: world philosophy
      fa: فلسفه جهان
  B2:
    name: {en: Chinese philosophy, zh: 中国哲学, fa: فلسفه چین}
    clc: B2
    keywords:
      zh: >-
        儒家, 道家, 孔子, 孟子, 老子, 庄子, 朱熹, 理学, 周易, 论语, 王阳明, 儒学, 墨子, 荀子, 先秦哲学,
        秦汉哲学, 秦代哲学, 汉代哲学, 南北朝哲学, 五代哲学, 元哲学, 明代哲学, 清代哲学, 唯物主义, 唯心主义,
        古代哲学, 诸子前哲学, 阴阳家, 纵横家, 淮南子
      en: chinese philosophy, confucius, confucianism, laozi
      fa: فلسفه چین
  B3:
    name: {en: Asian philosophy, zh: 亚洲哲学, fa: فلسفه آسیا}
    clc: B3
    keywords:
      zh: >-
        印度哲学, 日本哲学, 古代哲学, 中世纪哲学, 近代哲学, 现代哲学, 朝鲜哲学, 越南哲学, 阿拉伯哲学, 伊朗哲学,
        波斯哲学, 以色列哲学
      en: asian philosophy
      fa: فلسفه آسیا, ملاصدرا, سهروردی, فارابی
  B4:
    name: {en: African philosophy, zh: 非洲哲学, fa: فلسفه آفریقا}
    clc: B4
    keywords:
      zh: 北非哲学
      en: african philosophy
      fa: فلسفه آفریقا
  B5:
    name: {en: European philosophy, zh: 欧洲哲学, fa: فلسفه اروپا}
    clc: B5
    keywords:
      zh: >-
        康德, 黑格尔, 柏拉图, 亚里士多德, 尼采, 海德格尔, 现象学, 存在主义, 胡塞尔, 笛卡尔, 苏格拉底, 古罗马哲学,
        古代哲学, 教父哲学, 经院哲学, 神秘主义, 中世纪哲学, 俄罗斯哲学, 德国哲学, 德意志民主共, 国哲学, 德意志联邦共,
        奥地利哲学, 丹麦哲学, 意大利哲学, 西班牙哲学, 英国哲学, 荷兰哲学, 法国哲学
      en: european philosophy, kant, hegel, plato, aristotle, nietzsche, phenomenology
      fa: فلسفه اروپا, کانت, هگل, افلاطون, ارسطو, نیچه
  B6:
    name: {en: Oceanian philosophy, zh: 大洋洲哲学, fa: فلسفه اقیانوسیه}
    clc: B6
    keywords:
      en: oceanian philosophy
      fa: فلسفه اقیانوسیه
  B7:
    name: {en: American philosophy, zh: 美洲哲学, fa: فلسفه آمریکا}
    clc: B7
    keywords:
      zh: 实用主义, 杜威, 罗尔斯, 美国哲学
      en: american philosophy, pragmatism
      fa: فلسفه آمریکا
  B80:
    name: {en: Science of thinking, zh: 思维科学, fa: علم اندیشه}
    clc: B80
    keywords:
      zh: 思维科学, 思维方式, 创造性思维, 形象思维, 思维规律, 抽象思维, 灵感思维
      fa: علم اندیشه
  B81:
    name: {en: Logic, zh: 逻辑学（论理学）, fa: منطق}
    clc: B81
    keywords:
      zh: >-
        逻辑学, 论理学, 三段论, 悖论, 命题, 演绎推理, 辩证逻辑, 形式逻辑, 符号逻辑, 概率逻辑, 哲理逻辑,
        非经典逻辑, 基本规律, 思维形式, 归纳推理, 归纳法, 模态逻辑, 多值逻辑, 认知逻辑, 价值逻辑, 时态逻辑,
        模糊逻辑, 衍推逻辑, 自由逻辑
      en: logic, syllogism, logician
      fa: منطق
  B82:
    name: {en: Ethics, zh: 伦理学（道德哲学）, fa: اخلاق}
    clc: B82
    keywords:
      zh: >-
        伦理学, 道德哲学, 伦理, 道德, 美德, 人生观, 修养, 善恶, 人生哲学, 国家道德, 婚姻道德, 社会公德,
        个人修养, 国民公德, 集体公德, 职业道德, 家庭道德, 恋爱道德, 性道德, 生育道德, 公共秩序, 社会风尚
      en: ethics, morality, virtue
      fa: اخلاق, اخلاقی, فضیلت
  B83:
    name: {en: Aesthetics, zh: 美学, fa: زیبایی‌شناسی}
    clc: B83
    keywords:
      zh: >-
        美学, 美感, 美育, 社会生产, 现实社会生活, 艺术美学, 技术美学, 生产场所美学, 产品美学, 劳动美学, 城市美学,
        生活美学, 社会美学
      en: aesthetics
      fa: زیبایی‌شناسی
  B84:
    name: {en: Psychology, zh: 心理学, fa: روان‌شناسی}
    clc: B84
    keywords:
      zh: >-
        心理学, 心理, 人格, 情绪, 潜意识, 弗洛伊德, 心理咨询, 认知, 心理过程, 心理状态, 发生心理学, 人类心理学,
        生理心理学, 变态心理学, 病态心理学, 超意识心理学, 个性心理学, 人格心理学, 电生理技术, 数理心理学, 心理统计法,
        实验法, 观察法, 心理测验, 比较心理学, 动物心理学, 儿童心理学, 女性心理学, 男性心理学, 种族心理学
      en: psychology, psychologist, personality, cognition, freud
      fa: روان‌شناسی, روانشناسی, روانشناس
  B9:
    name: {en: Religion, zh: 宗教, fa: دین}
    clc: B9
    keywords:
      zh: >-
        宗教, 佛教, 道教, 基督教, 伊斯兰教, 天主教, 圣经, 古兰经, 寺庙, 神学, 禅宗, 菩萨, 上帝, 信徒, 占卜,
        风水, 对宗教的分析, 原始宗教, 社会政治, 破除迷信, 宗教思想, 自然神学, 宗教神学, 宗教组织, 宗教教育, 宗教史,
        宗教地理, 大藏经, 佛教组织, 对佛教的分析
      en: religion, church, bible, islam, buddhism, theology, prayer, quran
      fa: دین, مذهب, قرآن, مسجد, نماز, مسیحیت, الهیات
