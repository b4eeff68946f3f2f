name: {en: News, zh: 新闻, fa: اخبار}
curlie: [News, Society]
keywords:
  en: >-
    breaking news, headlines, latest news, top stories, newspaper, world news, national news,
    daily news, newsroom, journalism, journalists, front page, editorial, editorials, columnists,
    op-ed, most read, e-edition, epaper, gazette, herald, tribune, chronicle, news agency,
    current affairs, press freedom, news media, letters to the editor, live updates,
    trending stories, top news, obituaries, news tips, investigative, tabloid, politics business,
    business sports, news sports, news sport, sports entertainment, sport business,
    world business, world politics, opinion, weather forecast, news weather, classifieds,
    top headlines, more news, more stories, most popular, hours ago, minutes ago, mins ago,
    just in, live blog, magazine
  zh: >-
    新闻网, 新闻中心, 要闻, 头条, 时政, 国内新闻, 国际新闻, 社会新闻, 滚动新闻, 即时新闻, 热点新闻, 快讯, 时事, 时评, 社论, 日报, 晚报, 早报, 报纸,
    报业, 报社, 电子报, 数字报, 新闻媒体, 新闻门户, 新闻频道, 传媒, 融媒体, 新闻业, 头版, 焦点新闻, 新闻排行, 今日关注, 深度报道, 舆论, 新闻网站,
    新闻工作者, 国内 国际, 国际 社会, 社会 军事, 财经 体育, 体育 娱乐, 娱乐 体育, 新闻 财经, 小时前, 分钟前, 热门新闻, 最新新闻, 更多新闻, 即时, 门户,
    综合资讯
  fa: >-
    آخرین اخبار, اخبار روز, پایگاه خبری, روزنامه, تیتر, سرخط, خبر فوری, پربازدیدترین,
    پربیننده‌ترین, مهمترین اخبار, اخبار ایران, اخبار جهان, سرمقاله, مطبوعات, روزنامه‌نگاری,
    خبری تحلیلی, صفحه نخست روزنامه, پیشخوان, تحریریه, رسانه‌ها, عناوین, اخبار ویژه, پربحث‌ترین,
    روزنامه‌ها, نشریات, اخبار برگزیده, اصحاب رسانه, سیاسی اقتصادی, اقتصادی اجتماعی,
    اجتماعی فرهنگی, فرهنگی ورزشی, سیاسی اجتماعی, اقتصادی ورزشی, بین‌الملل, حوادث, یادداشت,
    پربازدید, پربیننده, ساعت پیش, دقیقه پیش
  de: >-
    Nachrichten, Schlagzeilen, Zeitung, Tageszeitung, Eilmeldung, Meinung, Leitartikel, E-Paper,
    Newsticker, Journalismus, Meistgelesen, Ressorts, Panorama, Wochenzeitung, Leserbriefe,
    Nachrichtenportal, Kolumnen, Pressefreiheit, Topthemen, Politik Wirtschaft, Wirtschaft Sport,
    Sport Kultur, Mehr Nachrichten, Journalisten, Chefredakteur, Medienhaus, Presserat, Auflage,
    Zeitungen
  fr: >-
    à la une, quotidien, journal, faits divers, éditorial, dernière minute, info en continu,
    journalisme, les plus lus, hebdomadaire
  es: >-
    últimas noticias, periódico, diario, titulares, última hora, opinión, periodismo,
    lo más leído, sucesos, hemeroteca
  pt: >-
    últimas notícias, jornal, manchetes, opinião, jornalismo, colunistas, mais lidas,
    portal de notícias, edição impressa
  ru: >-
    главные новости, газета, лента новостей, последние новости, происшествия, сми,
    новости дня, журналистика, информационное агентство
  ar: >-
    آخر الأخبار, عاجل, صحيفة, جريدة, أخبار العالم, الأكثر قراءة, الصحافة, وكالة أنباء,
    أهم الأخبار
  ja: >-
    速報, 新聞, 最新ニュース, 社説, 朝刊, 夕刊, 主要ニュース, 電子版, ジャーナリズム, 号外
children:
  general:
    name: {en: General news, zh: 综合新闻, fa: اخبار عمومی}
    keywords:
      en: >-
        world news, breaking news, top stories, headlines, latest headlines, international news,
        national news, us news, uk news, politics news, business news, sports news,
        entertainment news, news today, news analysis, editor's picks, most read, live coverage,
        fact check, daily briefing, morning briefing, news alerts, special reports, columnists,
        newswire, news portal, around the world, in pictures, long reads, explainers,
        independent journalism, daily newspaper, huffpost, usa today, newsweek
      zh: >-
        要闻, 头条, 今日头条, 国内新闻, 国际新闻, 财经新闻, 体育新闻, 娱乐新闻, 社会新闻, 军事新闻, 科技新闻, 时政要闻, 滚动新闻, 即时新闻, 综合新闻,
        门户网站, 新闻资讯, 热榜, 热搜, 图片新闻, 专题报道, 最新消息, 港澳台, 新闻早报, 联合新闻网, 自由时报, 联合早报, 明报, 澎湃, 参考消息
      fa: >-
        آخرین اخبار, اخبار سیاسی, اخبار اقتصادی, اخبار ورزشی, اخبار اجتماعی, اخبار فرهنگی,
        اخبار بین‌الملل, اخبار حوادث, اخبار داغ, تیتر یک, خبرهای روز, پربازدیدها, چندرسانه‌ای,
        سایت خبری, پایگاه خبری تحلیلی, مجله خبری, تازه‌ترین اخبار, عصر ایران, تابناک, خبرآنلاین,
        فرارو, همشهری, کیهان, جدیدترین اخبار
      de: >-
        Nachrichten, Schlagzeilen, Inland, Ausland, Weltgeschehen, aktuelle Nachrichten,
        Eilmeldungen, Liveblog, Faktencheck, Panorama, Feuilleton, Vermischtes, Meistgelesen,
        Nachrichtenmagazin, Topmeldungen, Newsblog
      fr: >-
        actualité internationale, à la une, fil info, en continu, décryptage, toute l'actualité,
        grands titres
      es: >-
        noticias de hoy, última hora, noticias internacionales, titulares, noticias nacionales,
        edición impresa, columnistas
      pt: >-
        notícias de hoje, últimas notícias, notícias do brasil, manchetes, plantão, mais lidas,
        colunas
      ru: >-
        новости россии, новости мира, главное за день, срочные новости, картина дня, в мире,
        главные события
      ar: >-
        أخبار عاجلة, أخبار اليوم, أخبار عربية, أخبار دولية, عناوين, منوعات, آخر المستجدات
      ja: >-
        ニュース速報, 国内ニュース, 国際ニュース, トップニュース, 総合ニュース, 新着ニュース, アクセスランキング
  local:
    name: {en: Local news, zh: 地方新闻, fa: اخبار محلی}
    keywords:
      en: >-
        local news, community news, regional news, county news, local newspaper,
        community newspaper, weekly newspaper, obituaries, obits, death notices, public notices,
        legal notices, police blotter, local sports, high school sports, community calendar,
        letters to the editor, e-edition, hometown, gazette, herald, courier, sentinel, examiner,
        observer, dispatch, advertiser, tribune, bulletin, local events, traffic and travel,
        hyperlocal, neighborhood news, submit news, place an ad, state news
      zh: >-
        本地新闻, 地方新闻, 民生新闻, 都市报, 晚报, 晨报, 商报, 县区新闻, 区县, 本市, 我市, 我县, 本地资讯, 城事, 便民, 报料, 爆料, 融媒体中心,
        信息港, 新闻热线, 街坊, 地方频道, 乡镇动态, 本埠, 社区新闻, 县市, 在地新闻, 问政, 港闻
      fa: >-
        اخبار استان, اخبار استان‌ها, اخبار شهرستان, اخبار محلی, شهرستان‌ها, استان‌ها, اخبار شهری,
        نشریه محلی, هفته‌نامه, شهروند خبرنگار, اخبار گیلان, اخبار مازندران, اخبار خوزستان,
        اخبار اصفهان, اخبار فارس, اخبار تبریز, هم‌استانی, همشهریان, صدای مردم, ترحیم
      de: >-
        Lokalnachrichten, Lokales, Lokalzeitung, Lokalsport, Blaulicht, Traueranzeigen,
        Polizeibericht, Anzeiger, Tagblatt, Wochenblatt, Kreiszeitung, Heimatzeitung,
        aus der Region, Stadtteile, Rundschau, Amtsblatt, Regionalnachrichten
      fr: >-
        actualité locale, presse régionale, avis de décès, infos locales, faits divers,
        ouest-france, dépêche, votre commune
      es: >-
        noticias locales, diario local, comarca, esquelas, sucesos, noticias regionales,
        diario regional
      pt: >-
        notícias locais, notícias da região, jornal regional, obituário, falecimentos, gazeta,
        tribuna
      ru: >-
        городские новости, новости города, новости региона, городской портал, районная газета,
        новости области
      ar: >-
        أخبار محلية, محليات, أخبار المحافظات, وفيات, أخبار المناطق, جهوية
      ja: >-
        地域ニュース, 地方紙, 県内ニュース, おくやみ, ローカルニュース, タウン情報, 地元紙
  broadcasting:
    name: {en: Broadcasting, zh: 广播电视, fa: رادیو و پخش}
    curlie: [News, Arts]
    keywords:
      en: >-
        radio, radio station, fm, listen live, on-air, broadcasting, broadcast, broadcaster,
        broadcasts, now playing, program schedule, programme schedule, morning show,
        breakfast show, talk radio, public radio, community radio, internet radio, newscast,
        news channel, tv station, watch live, presenters, presenter, anchors, listeners, airwaves,
        npr, pbs, bbc, cnn, msnbc, c-span, al jazeera, fcc, ofcom, dab, podcasts, eyewitness news,
        public media, syndicated, call letters, drive time
      zh: >-
        广播, 电台, 广播电台, 电视台, 广电, 广播电视, 调频, 收听, 在线收听, 节目表, 节目单, 主持人, 播音, 播音员, 听众, 新闻联播, 央视, 央广, 卫视,
        总台, 新闻频道, 交通广播, 之声, 广电总局, 播出, 电视新闻, 凤凰卫视, 公视, TVBS, 东森, 香港电台, 转播, 播客, 有线电视
      fa: >-
        رادیو, صدا و سیما, صداوسیما, رسانه ملی, پخش زنده, شبکه خبر, رادیویی, جدول پخش, شنوندگان,
        گوینده, بخش خبری, رادیو جوان, رادیو پیام, رادیو ایران, شبکه استانی, پادکست, فرکانس,
        برون‌مرزی, پرس تی‌وی, بی‌بی‌سی, آنتن, موج اف‌ام, تلوبیون
      de: >-
        Radio, Rundfunk, Radiosender, Sendung, Sendungen, Webradio, Livestream, Mediathek,
        Hörfunk, Moderator, Hörer, ARD, ZDF, Tagesschau, Deutschlandfunk, UKW, Sendeplan,
        Frequenzen, Lokalradio
      fr: >-
        radio, écouter en direct, émissions, antenne, auditeurs, grille des programmes, webradio,
        journal télévisé, fréquences
      es: >-
        radio, emisora, escuchar en vivo, oyentes, locutor, radiodifusión, noticiero,
        informativos, sintonía
      pt: >-
        rádio, emissora, ouvir ao vivo, ouvintes, locutor, telejornal, radiodifusão, no ar
      ru: >-
        радио, радиостанция, прямой эфир, вещание, телеканал, слушать онлайн, телерадиокомпания,
        эфир
      ar: >-
        إذاعة, راديو, البث المباشر, قناة إخبارية, نشرة الأخبار, مذيع, تردد, المستمعين
      ja: >-
        ラジオ, 放送, 放送局, 番組表, アナウンサー, NHK, リスナー, 生放送, オンエア
