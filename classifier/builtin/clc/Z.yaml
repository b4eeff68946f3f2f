name: {en: General works, zh: 综合性图书, fa: کلیات}
clc: Z
children:
  Z1:
    name: {en: Series, zh: 丛书, fa: مجموعه‌ها}
    clc: Z1
    keywords:
      zh: 四库全书
  Z2:
    name: {en: Encyclopedias, zh: 百科全书、类书, fa: دانشنامه‌ها}
    clc: Z2
    keywords:
      zh: 百科全书, 维基百科
      en: encyclopedias, encyclopedia
      fa: دانشنامه‌ها, دایره‌المعارف
  Z3:
    name: {en: Dictionaries, zh: 辞典, fa: فرهنگ‌های لغت}
    clc: Z3
    keywords:
      zh: 辞典, 辞海
      en: dictionaries, dictionary
      fa: فرهنگ‌های لغت
  Z4:
    name: {en: Collected papers and works, zh: 论文集、全集、选集、杂著, fa: مجموعه مقالات}
    clc: Z4
  Z5:
    name: {en: Yearbooks, zh: 年鉴、年刊, fa: سالنامه‌ها}
    clc: Z5
    keywords:
      en: yearbooks, almanac
      fa: سالنامه‌ها
  Z6:
    name: {en: Periodicals, zh: 期刊、连续性出版物, fa: نشریات ادواری}
    clc: Z6
  Z8:
    name: {en: Bibliographies and indexes, zh: 图书目录、文摘、索引, fa: کتاب‌شناسی و نمایه}
    clc: Z8
    keywords:
      zh: 图书目录, 书目
      en: bibliography
