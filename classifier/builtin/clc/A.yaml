name: {en: "Marxism, Leninism, Mao Zedong Thought, Deng Xiaoping Theory", zh: 马克思主义、列宁主义、毛泽东思想、邓小平理论, fa: مارکسیسم، لنینیسم، اندیشه مائو و نظریه دنگ}
clc: A
keywords:
  zh: 马克思主义, 列宁主义, 毛泽东思想, 马列主义, 邓小平理论, 科学社会主义, 经典作家
  en: marxism, leninism, mao zedong thought, deng xiaoping theory, marxist, maoism
  fa: مارکسیسم, لنینیسم, اندیشه مائو, نظریه دنگ, مارکسیست
children:
  A1:
    name: {en: Works of Marx and Engels, zh: 马克思、恩格斯著作, fa: آثار مارکس و انگلس}
    clc: A1
    keywords:
      zh: 马克思, 恩格斯, 资本论, 共产党宣言
      en: marx, engels
  A2:
    name: {en: Works of Lenin, zh: 列宁著作, fa: آثار لنین}
    clc: A2
    keywords:
      zh: 列宁, 列宁全集
      en: lenin
      fa: آثار لنین
  A3:
    name: {en: Works of Stalin, zh: 斯大林著作, fa: آثار استالین}
    clc: A3
    keywords:
      zh: 斯大林
      en: stalin
      fa: آثار استالین
  A4:
    name: {en: Works of Mao Zedong, zh: 毛泽东著作, fa: آثار مائو}
    clc: A4
    keywords:
      zh: 毛泽东选集, 毛选, 毛主席语录
      en: mao zedong
      fa: آثار مائو
  A49:
    name: {en: Works of Deng Xiaoping, zh: 邓小平著作, fa: آثار دنگ شیائوپینگ}
    clc: A49
    keywords:
      zh: 邓小平文选
      en: deng xiaoping
      fa: آثار دنگ شیائوپینگ
  A5:
    name: {en: Collected works of the Marxist leaders, zh: 马克思、恩格斯、列宁、斯大林、毛泽东、邓小平著作汇编, fa: مجموعه آثار رهبران مارکسیست}
    clc: A5
    keywords:
      zh: 马列著作
  A7:
    name: {en: Lives of the Marxist leaders, zh: 马克思、恩格斯、列宁、斯大林、毛泽东、邓小平生平和传记, fa: زندگی‌نامه رهبران مارکسیست}
    clc: A7
    keywords:
      zh: 毛泽东传, 马克思传
  A8:
    name: {en: Study of Marxism, zh: 马克思主义、列宁主义、毛泽东思想、邓小平理论的学习和研究, fa: پژوهش در مارکسیسم}
    clc: A8
    keywords:
      zh: 马克思主义中国化, 马克思主义理论
