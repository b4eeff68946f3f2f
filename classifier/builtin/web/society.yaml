name: {en: Society, zh: 社会, fa: جامعه}
curlie: [Society]
keywords:
  en: >-
    society, social, civil society, communities, nonprofit, volunteers, advocacy, activism,
    activists, grassroots, humanity, humanities, heritage, traditions, social justice,
    solidarity, equality, diversity, dignity, social change, empowerment, civic, minorities,
    generations, social welfare, everyday life, public opinion, moral, elderly, campaigners,
    outreach, archives, memorial, obituary, funeral
  zh: >-
    社会, 民生, 公益, 社区, 民间, 人文, 传统, 道德, 社会组织, 弱势群体, 志愿者, 社会问题, 平等, 风气, 价值观, 文明, 社会福利, 民政, 社会责任, 社会现象,
    关爱, 互助, 世代, 见义勇为, 古人, 近代, 皇上, 太后, 太子, 宫廷, 妃子, 天子, 帝王, 君主, 刘备, 唐太宗, 武则天, 李鸿章, 曾国藩, 袁世凯, 毛泽东,
    周恩来, 林彪, 红卫兵, 知青, 汉代, 先秦, 科举, 进士, 士大夫, 文人, 礼教, 祖先, 祖宗, 家族, 宗族, 风俗, 考古, 出土, 墓葬, 古墓, 遗址, 青铜器,
    知识分子, 思想, 人性, 精神, 灵魂, 人生, 命运, 信仰, 尊严, 启蒙, 封建, 贵族, 奴隶, 革命, 回忆, 回忆录, 往事, 晚年, 生前, 传记, 世纪, 后人,
    后世, 情人, 男人, 女人, 婚外情, 离婚, 分手, 男友, 女友, 婆婆, 性别, 社会学, 中国人, 西方, 国王, 统治者, 统治, 起义, 尚书, 光绪, 嘉靖, 崇祯,
    永乐, 东汉, 西汉, 北宋, 南宋, 大清, 明清, 皇室, 皇宫, 亲王, 陛下, 巡抚, 总督, 军阀, 古典, 圣人, 君子, 子孙, 后裔, 历代, 元年, 古老, 人类学,
    希特勒, 斯大林, 拿破仑, 社福, 新住民, 同婚, 性平, 高龄化, 相爱, 相恋, 恋人, 订婚, 婚前, 婚后, 婚事, 出嫁,
    再婚, 分居, 剩女, 一见钟情, 亲情, 友谊, 捐出, 捐资, 好心人, 留守, 贫富, 流浪汉, 乞丐, 乞讨, 老人, 居民, 邻居,
    思潮, 学者, 汉书, 左传, 资治通鉴, 皇位, 皇子, 宦官, 宫女, 宫中, 贵妃, 王妃, 王爷, 丞相, 御史, 知府, 县令,
    官吏, 官府, 衙门, 朝政, 诏书, 册封, 继位, 即位, 在位, 称帝, 起兵, 谋反, 末年, 初年, 秦国, 楚国, 秦汉, 西周,
    西晋, 东晋, 魏晋, 南北朝, 隋唐, 元代, 明末, 清初, 清末, 清廷, 满清, 北洋, 万历, 嘉庆, 道光, 咸丰, 刘邦, 项羽,
    孙权, 关羽, 李世民
  fa: >-
    اجتماعی, شهروندی, سمن, مردم‌نهاد, جامعه مدنی, آسیب‌های اجتماعی, بهزیستی, عدالت اجتماعی,
    ارزش‌ها, سبک زندگی, اخلاق, فرهنگ‌سازی, اقشار, سالمندان, زنان, مشارکت اجتماعی,
    مسئولیت اجتماعی, رفاه اجتماعی, افکار عمومی, کرامت, همدلی, سازمان‌های مردم‌نهاد,
    باستان‌شناسان, اعتیاد, معتادان
  de: >-
    Gesellschaft, gesellschaftlich, Zivilgesellschaft, sozial, soziale, Engagement,
    ehrenamtlich, Gemeinschaft, Solidarität, Gerechtigkeit, Teilhabe, Zusammenhalt,
    Bürgerinitiative, gemeinnützig, Generationen, Miteinander, Asylwerber, Asylbewerber, Migranten, Zuwanderer,
    Integration
  fr: >-
    société civile, solidarité, citoyenneté, associatif, bénévoles, égalité, vivre ensemble,
    lien social, militants, diversité
  es: >-
    sociedad civil, solidaridad, ciudadanía, igualdad, convivencia, voluntarios, activistas,
    diversidad, justicia social
  pt: >-
    sociedade civil, solidariedade, cidadania, igualdade, voluntários, ativistas, diversidade,
    justiça social
  ru: >-
    общество, общественный, социальный, гражданское общество, активисты, солидарность,
    справедливость, ценности, нко
  ar: >-
    المجتمع, اجتماعي, المجتمع المدني, التضامن, المواطنة, المساواة, ناشطون, العدالة الاجتماعية,
    القيم
  ja: >-
    社会, 市民, 福祉, 市民活動, 共生, 社会貢献, 世代, 多様性, 地域社会
children:
  history:
    name: {en: History, zh: 历史, fa: تاریخ}
    curlie: [Society, Reference]
    keywords:
      en: >-
        history, historical, historian, historians, ancient, medieval, middle ages, empire,
        dynasty, emperor, centuries, roman, romans, byzantine, ottoman, viking, vikings, pharaoh,
        ancient egypt, ancient greece, mesopotamia, crusades, renaissance, reformation, tudor,
        victorian, napoleon, colonial, revolution, civil war, cold war, holocaust, slavery,
        monarchy, reign, conquest, kingdom, civilization, antiquity, historical society,
        local history, heritage, historic, preservation, genealogy, ancestry, ancestors,
        family history, family tree, descendants, surname, parish records, heraldry,
        coat of arms, manuscripts, chronology, settlers, pioneers, oral history, reenactment,
        living history, 18th century, 19th century, 17th century, bce, aztec, anglo-saxon,
        feudal, primary sources
      zh: >-
        历史, 古代, 朝代, 皇帝, 王朝, 帝国, 史料, 史学, 历史学家, 史记, 春秋, 战国, 秦始皇, 秦朝, 汉朝, 汉武帝, 三国, 曹操, 诸葛亮, 唐朝, 唐代,
        宋朝, 宋代, 元朝, 明朝, 明代, 清朝, 清代, 康熙, 乾隆, 雍正, 慈禧, 朱元璋, 民国, 辛亥革命, 孙中山, 蒋介石, 文革, 近代史, 晚清, 鸦片战争,
        朝廷, 大臣, 皇后, 太监, 宰相, 年间, 公元前, 中世纪, 古罗马, 古埃及, 文物, 家谱, 族谱, 姓氏, 宗亲, 地方志, 党史, 野史, 史书, 记载, 日治,
        殖民, 文史, 诸侯, 登基, 匈奴
      fa: >-
        تاریخی, تاریخ ایران, مورخ, مورخان, باستان, ایران باستان, هخامنشی, هخامنشیان, ساسانی,
        ساسانیان, اشکانیان, صفوی, صفویه, قاجار, قاجاریه, پهلوی, سلجوقی, مغول, کوروش, داریوش,
        نادرشاه, رضاشاه, ناصرالدین شاه, شاه عباس, امیرکبیر, مصدق, مشروطه, امپراتوری, پادشاه,
        پادشاهی, سلطنت, تمدن, قرون وسطی, عثمانی, کتیبه, اسناد تاریخی, تاریخ معاصر, تاریخ شفاهی,
        شجره‌نامه, دودمان, پیش از میلاد, تاریخ‌نگاری, دربار, ساواک, کودتای, زندیه, آثار تاریخی
      de: >-
        Geschichte, historisch, historische, Historiker, Mittelalter, Antike, Jahrhundert, Kaiser,
        Römer, Kaiserreich, Weimarer Republik, Nationalsozialismus, DDR, Holocaust, Gedenkstätte,
        Zeitzeugen, Ahnenforschung, Genealogie, Stammbaum, Geschichtsverein, Heimatgeschichte,
        Chronik, Urkunde, Preußen, Dynastie, Herzog, Wappen, Stadtgeschichte, Vorfahren
      fr: >-
        historique, historien, moyen âge, antiquité, siècle, empire, révolution, généalogie,
        médiéval, napoléon, dynastie, ancêtres
      es: >-
        histórico, historiador, edad media, antigüedad, siglo, imperio, genealogía, medieval,
        dinastía, conquista, reinado
      pt: >-
        histórico, historiador, idade média, antiguidade, século, império, genealogia, medieval,
        dinastia, escravidão, reinado
      ru: >-
        исторический, историк, средневековье, империя, династия, царь, князь, генеалогия, ссср,
        древний, летопись, краеведение
      ar: >-
        تاريخي, مؤرخ, الحضارة, العصور الوسطى, الإمبراطورية, العثمانية, الأندلس, الفراعنة,
        العباسية, الأنساب, الخلافة
      ja: >-
        歴史, 江戸時代, 戦国, 幕末, 明治, 古代, 中世, 武将, 史料, 日本史, 世界史, 家系図, 幕府
  philosophy:
    name: {en: Philosophy, zh: 哲学, fa: فلسفه}
    curlie: [Society, Reference]
    keywords:
      en: >-
        philosophy, philosophical, philosopher, philosophers, ethics, metaphysics, epistemology,
        ontology, phenomenology, existentialism, plato, aristotle, socrates, kant, hegel,
        nietzsche, descartes, hume, heidegger, wittgenstein, spinoza, sartre, foucault, locke,
        marx, stoicism, stoic, utilitarianism, morality, moral, virtue, free will, determinism,
        consciousness, dialectic, hermeneutics, rationalism, empiricism, idealism, materialism,
        nihilism, postmodernism, humanism, atheism, atheist, skepticism, bioethics, aesthetics,
        fallacy, critical theory, meaning of life, a priori, normative, confucius, objectivism,
        philosophy of mind, political philosophy, moral philosophy, analytic philosophy,
        continental philosophy, schopenhauer, kierkegaard, leibniz, aquinas, rousseau, hobbes,
        rawls, derrida, deleuze, husserl, epistemic, ontological, metaphysical, dualism,
        pragmatism, secular, freethought
      zh: >-
        哲学, 哲学家, 伦理学, 形而上学, 认识论, 本体论, 现象学, 存在主义, 辩证法, 唯物主义, 唯心主义, 柏拉图, 亚里士多德, 苏格拉底, 康德, 黑格尔, 尼采,
        海德格尔, 笛卡尔, 维特根斯坦, 萨特, 福柯, 马克思, 儒家, 儒学, 孔子, 孟子, 老子, 庄子, 道家, 论语, 王阳明, 理学, 心学, 国学, 逻辑学, 美学,
        自由意志, 思想家, 思想史, 主体性, 真理, 伦理, 思辨, 世界观, 虚无主义, 先验, 异化, 哲理, 哲学系, 中国哲学, 西方哲学, 叔本华, 休谟, 卢梭,
        胡塞尔, 罗素, 朱熹, 荀子, 墨子, 诠释学, 唯物史观
      fa: >-
        فلسفه, فلسفی, فیلسوف, فیلسوفان, فلاسفه, متافیزیک, مابعدالطبیعه, معرفت‌شناسی, هستی‌شناسی,
        پدیدارشناسی, اگزیستانسیالیسم, افلاطون, ارسطو, سقراط, کانت, هگل, نیچه, هایدگر, دکارت,
        ویتگنشتاین, اسپینوزا, سارتر, فوکو, ملاصدرا, سهروردی, فارابی, ابن‌سینا, حکمت متعالیه,
        عقلانیت, دیالکتیک, هرمنوتیک, فلسفه اخلاق, رواقی, مدرنیته, اومانیسم, اندیشمند,
        جبر و اختیار, روشنفکری
      de: >-
        Philosophie, Philosoph, philosophische, Ethik, Metaphysik, Erkenntnistheorie, Kant, Hegel,
        Nietzsche, Platon, Aristoteles, Heidegger, Vernunft, Moral, Phänomenologie, Dialektik,
        Ontologie, Humanismus, Willensfreiheit, Schopenhauer
      fr: >-
        philosophie, philosophe, éthique, métaphysique, épistémologie, platon, aristote, kant,
        nietzsche, phénoménologie, morale
      es: >-
        filosofía, filósofo, ética, metafísica, epistemología, platón, aristóteles, kant,
        nietzsche, existencialismo, ontología
      pt: >-
        filosofia, filósofo, ética, metafísica, epistemologia, platão, aristóteles, kant,
        nietzsche, existencialismo, ontologia
      ru: >-
        философия, философ, этика, метафизика, онтология, платон, аристотель, кант, гегель, ницше,
        бытие
      ar: >-
        الفلسفة, فيلسوف, الميتافيزيقا, أفلاطون, أرسطو, نيتشه, الوجودية, ابن رشد, المنطق, فلسفية
      ja: >-
        哲学, 哲学者, 倫理学, 形而上学, 現象学, カント, ニーチェ, プラトン, 思想, 実存
  charities:
    name: {en: Charities, zh: 公益慈善, fa: خیریه و نیکوکاری}
    keywords:
      en: >-
        charity, charities, charitable, donate, donation, donations, donors, nonprofit,
        non-profit, not-for-profit, volunteer, volunteers, volunteering, fundraising, fundraiser,
        philanthropy, philanthropic, ngo, humanitarian, disaster relief, red cross, unicef,
        oxfam, united way, salvation army, habitat for humanity, food bank, food pantry,
        orphanage, orphans, sponsor a child, tax-deductible, 501c3, registered charity,
        get involved, make a difference, ways to give, beneficiaries, grantmaking, grantees,
        bequest, gift aid, our impact, underprivileged, generosity, goodwill, gofundme,
        donate now, charity number, monthly giving, planned giving, charitable trust,
        community foundation, endowment, benefactors, raise funds, good causes,
        volunteer opportunities, soup kitchen, relief efforts, vulnerable children, world vision,
        save the children
      zh: >-
        慈善, 公益, 捐款, 捐赠, 捐助, 募捐, 善款, 基金会, 志愿者, 志愿服务, 义工, 志工, 爱心, 救助, 助学, 扶贫, 赈灾, 救灾, 红十字会, 希望工程,
        慈善总会, 壹基金, 慈济, 非营利, 公益组织, 公益项目, 义卖, 义演, 孤儿, 福利院, 贫困, 受助, 献爱心, 筹款, 募款, 月捐, 捐献, 帮扶, 慰问,
        留守儿童, 人道, 善心, 爱心人士, 乐施会, 劝募, 社工
      fa: >-
        خیریه, نیکوکاری, نیکوکار, نیکوکاران, خیرین, خیران, کمک‌های مردمی, نیازمندان, ایتام,
        کمیته امداد, هلال احمر, داوطلب, داوطلبانه, محک, کهریزک, صدقه, وقف, اهدا, مددجو, مددجویان,
        محرومان, محرومیت‌زدایی, گروه جهادی, بشردوستانه, گلریزان, بی‌سرپرست, کمک مالی, حامیان,
        جهیزیه, بسته معیشتی, موسسه خیریه, مردم‌نهاد, امدادرسانی, پویش
      de: >-
        Spenden, Spende, Spendenkonto, gemeinnützig, Stiftung, Ehrenamt, Ehrenamtliche,
        Hilfsorganisation, Förderverein, Caritas, Diakonie, Rotes Kreuz, Patenschaft,
        Hilfsprojekte, Bedürftige, Nothilfe, Freiwillige, Benefiz, Spender, Entwicklungshilfe,
        humanitäre
      fr: >-
        faire un don, dons, bénévolat, bénévoles, humanitaire, fondation, caritative, ong,
        donateurs, croix-rouge, mécénat
      es: >-
        donar, donación, donaciones, voluntariado, ong, fundación, benéfica, sin ánimo de lucro,
        cruz roja, humanitaria, solidaria
      pt: >-
        doação, doações, doar, voluntariado, ong, filantropia, sem fins lucrativos, beneficente,
        caridade, doadores
      ru: >-
        благотворительность, благотворительный, пожертвование, волонтеры, пожертвовать, сироты,
        гуманитарная, нуждающимся, добровольцы
      ar: >-
        جمعية خيرية, تبرع, التبرعات, تطوع, إغاثة, الأيتام, كفالة, الهلال الأحمر, المحتاجين, الخيري
      ja: >-
        寄付, ボランティア, 募金, NPO, 慈善, チャリティー, 支援活動, 赤十字, 義援金, 社会福祉協議会
  relationships:
    name: {en: Relationships, zh: 情感婚恋, fa: روابط و ازدواج}
    keywords:
      en: >-
        dating, relationship, relationships, marriage, couples, romance, romantic, boyfriend,
        girlfriend, husband, wife, spouse, singles, matchmaking, matchmaker, soulmate,
        online dating, dating site, tinder, bumble, first date, breakup, divorce, cheating,
        infidelity, flirting, intimacy, love life, falling in love, true love, engaged, fiance,
        fiancee, newlyweds, honeymoon, matrimony, matrimonial, in-laws, heartbreak,
        relationship advice, personals, pen pals, celebrant, dating advice, dating app,
        dating tips, speed dating, love story, long-distance, date night, ex-boyfriend,
        ex-girlfriend, married life, marital, wedding ceremony
      zh: >-
        恋爱, 爱情, 婚姻, 情感, 婚恋, 相亲, 交友, 征婚, 单身, 约会, 男朋友, 女朋友, 老公, 老婆,
        夫妻, 丈夫, 妻子, 情侣, 伴侣, 失恋, 出轨, 外遇, 小三, 婆媳, 表白, 暗恋, 结婚, 彩礼, 挽回,
        红娘, 脱单, 世纪佳缘, 珍爱网, 两性, 暧昧, 闺蜜, 友情, 拍拖, 联谊, 劈腿
      fa: >-
        ازدواج, همسر, زناشویی, طلاق, عشق, عاشقانه, رابطه عاطفی, زوج, زوجین, زوج‌ها, خواستگاری,
        نامزدی, عروس, داماد, مهریه, همسریابی, دوست‌یابی, خیانت, شوهر, زن و شوهر, زندگی مشترک,
        همسرداری, مجرد, متاهل, شکست عشقی, مشاوره ازدواج, مادرشوهر, صمیمیت, دوست دختر, دوست پسر,
        عاشق
      de: >-
        Partnersuche, Beziehung, Partnerschaft, Liebe, Ehe, Singles, Dating, Flirten, Trennung,
        Scheidung, Liebeskummer, heiraten, Paare, Singlebörse, Fremdgehen, Eifersucht,
        Freundschaft, Braut, Hochzeitsplanung
      fr: >-
        rencontre amoureuse, célibataires, amour, divorce, séduction, site de rencontre,
        infidélité, amitié
      es: >-
        pareja, citas, solteros, matrimonio, amor, divorcio, noviazgo, novios, infidelidad, ligar,
        amistad
      pt: >-
        namoro, relacionamento, solteiros, casal, amor, divórcio, traição, paquera, amizade
      ru: >-
        знакомства, отношения, любовь, брак, развод, измена, невеста, свидание, супруги, жених
      ar: >-
        الزواج, تعارف, الحب, الطلاق, زفاف, الخطوبة, العلاقة الزوجية, الزوجين, الخيانة, عروس
      ja: >-
        恋愛, 結婚, 婚活, 出会い, 彼氏, 彼女, 夫婦, 離婚, デート, 浮気, マッチングアプリ
  culture:
    name: {en: Culture and traditions, zh: 民俗文化, fa: فرهنگ و آداب‌ورسوم}
    curlie: [Society, Arts]
    keywords:
      en: >-
        culture, cultural, cultures, traditions, tradition, folklore, folk, mythology, myths,
        legends, cultural heritage, intangible heritage, indigenous, aboriginal, native american,
        first nations, tribe, tribal, ethnic, ethnicity, diaspora, multicultural, intercultural,
        cultural center, cultural centre, cultural exchange, cultural identity, rituals,
        ceremonies, festivities, etiquette, folktales, proverbs, ancestral, elders, clan, celtic,
        gaelic, maori, hispanic, african american, latino, powwow, carnival, lunar new year,
        halloween, thanksgiving, nowruz, subculture, traditional costume, way of life,
        superstitions, folklife, handed down, tea ceremony
      zh: >-
        文化, 民俗, 习俗, 传统文化, 非遗, 非物质文化遗产, 文化遗产, 传承, 传承人, 民间文化, 民族, 少数民族, 民族文化, 中华文化, 文化交流, 春节, 元宵节,
        端午节, 中秋节, 清明节, 重阳节, 七夕, 节气, 庙会, 年俗, 过年, 春联, 舞龙, 舞狮, 灯会, 祭祖, 祭祀, 神话, 传说, 民间故事, 礼仪, 汉服, 茶道,
        图腾, 藏族, 苗族, 彝族, 蒙古族, 客家, 闽南, 原住民, 部落, 华侨, 文化节, 文化馆, 乡土, 民风, 节庆, 谚语, 妈祖, 文化部
      fa: >-
        فرهنگ, فرهنگی, آداب و رسوم, آیین‌های, سنت‌ها, فولکلور, فرهنگ عامه, نوروز, یلدا,
        چهارشنبه‌سوری, سیزده‌بدر, هفت‌سین, مهرگان, جشن سده, اسطوره, اساطیر, افسانه, ضرب‌المثل,
        اقوام, عشایر, قومی, میراث ناملموس, لباس محلی, قشقایی, بختیاری, ترکمن, بلوچ, رسوم,
        هویت فرهنگی, فرهنگ ایرانی, رایزنی فرهنگی, فرهنگسرا, ایران‌شناسی, باورهای, خرده‌فرهنگ,
        تبادل فرهنگی, نیاکان, کهن
      de: >-
        Kultur, Brauchtum, Tradition, Bräuche, Kulturerbe, Volkskunde, Mythologie, Trachten,
        Karneval, Fasching, Fastnacht, Kulturverein, interkulturell, Folklore, Mundart,
        Trachtenverein, Narrenzunft, Kulturzentrum, indigene, Volksfest, Kirmes
      fr: >-
        traditions, folklore, coutumes, patrimoine culturel, mythologie, légendes, autochtones,
        interculturel, carnaval, centre culturel, diaspora
      es: >-
        tradiciones, folclore, costumbres, patrimonio cultural, mitología, leyendas, indígenas,
        fiestas populares, carnaval, intercultural
      pt: >-
        tradições, folclore, costumes, patrimônio cultural, mitologia, lendas, indígenas,
        festa junina, cultura popular, quilombola
      ru: >-
        традиции, фольклор, обычаи, обряды, культурное наследие, мифология, народный, масленица,
        этнический, диаспора
      ar: >-
        التراث, العادات, التقاليد, فولكلور, أساطير, الثقافة, الموروث, التراث الشعبي, قبائل, أمثال
      ja: >-
        伝統文化, 風習, 祭り, 民俗, 神話, 伝承, 年中行事, 文化交流, 茶道, しきたり, アイヌ
  social-issues:
    name: {en: Social issues, zh: 社会议题, fa: مسائل اجتماعی}
    keywords:
      en: >-
        human rights, civil rights, discrimination, racism, inequality, poverty, homelessness,
        homeless, immigration, immigrants, migrants, refugees, asylum, feminism, feminist,
        gender equality, women's rights, lgbt, lgbtq, gay, lesbian, transgender, queer, same-sex,
        abortion, pro-life, pro-choice, disability, disabled, disabilities, domestic violence,
        sexual harassment, human trafficking, child abuse, social justice, activism, activists,
        protest, protesters, petition, oppression, marginalized, amnesty, aclu, censorship,
        free speech, civil liberties, death penalty, gun control, euthanasia, hate crime,
        antisemitism, bullying, child labor, welfare, ageing, sexism, racial, segregation
      zh: >-
        人权, 歧视, 种族歧视, 性别平等, 女权, 女性主义, 妇女权益, 贫富差距, 贫困, 不平等, 难民, 移民, 无家可归, 农民工, 留守儿童, 老龄化, 养老, 少子化,
        生育率, 残疾人, 残障, 无障碍, 同性恋, 同性婚姻, 跨性别, 堕胎, 家暴, 家庭暴力, 性骚扰, 拐卖, 虐童, 霸凌, 校园欺凌, 维权, 抗议, 示威, 言论自由,
        弱势, 低保, 户籍, 空巢, 社会保障, 安乐死, 废死, 平权, 移工, 身心障碍, 游民, 讨薪, 妇联, 残联
      fa: >-
        حقوق بشر, تبعیض, نژادپرستی, نابرابری, فقر, خط فقر, کودکان کار, حاشیه‌نشینی, کارتن‌خواب,
        بی‌خانمان, مهاجران, پناهندگان, پناهجویان, اتباع, حقوق زنان, فمینیسم, برابری جنسیتی,
        خشونت خانگی, کودک‌آزاری, کودک‌همسری, معلولان, معلولیت, سالمندی, آسیب‌های اجتماعی,
        آسیب اجتماعی, بهزیستی, اورژانس اجتماعی, سقط جنین, قاچاق انسان, آزادی بیان, سانسور,
        اعتراضات, معترضان, شکاف طبقاتی, زنان سرپرست خانوار, معتادان متجاهر, فرزندآوری, پیری جمعیت,
        اقلیت‌ها
      de: >-
        Menschenrechte, Diskriminierung, Rassismus, Armut, Obdachlose, Flüchtlinge, Geflüchtete,
        Migration, Asyl, Gleichstellung, Feminismus, Inklusion, Behinderung, queer, Ungleichheit,
        häusliche Gewalt, Antisemitismus, Abtreibung, Frauenrechte, Gleichberechtigung,
        Aktivisten, Mobbing
      fr: >-
        droits de l'homme, discrimination, racisme, pauvreté, réfugiés, migrants, féminisme,
        inégalités, handicap, sans-abri, avortement, homophobie
      es: >-
        derechos humanos, discriminación, racismo, pobreza, refugiados, migrantes, feminismo,
        desigualdad, discapacidad, violencia de género, aborto
      pt: >-
        direitos humanos, discriminação, racismo, pobreza, refugiados, imigrantes, feminismo,
        desigualdade, deficiência, violência doméstica, aborto
      ru: >-
        права человека, дискриминация, расизм, бедность, беженцы, мигранты, феминизм, неравенство,
        инвалиды, бездомные, правозащитники
      ar: >-
        حقوق الإنسان, التمييز, العنصرية, الفقر, اللاجئين, المهاجرين, حقوق المرأة, العنف الأسري,
        الإعاقة, التحرش
      ja: >-
        人権, 差別, 貧困, 格差, 難民, 移民, ジェンダー, 障害者, 少子化, いじめ, 虐待, ホームレス
  communities:
    name: {en: Communities and clubs, zh: 社群与社团, fa: انجمن‌ها و گروه‌های محلی}
    curlie: [Society, Recreation]
    keywords:
      en: >-
        rotary, rotary club, lions club, kiwanis, freemasons, freemasonry, masonic, grand lodge,
        elks, fraternity, sorority, fraternal, scouts, scouting, boy scouts, girl scouts,
        cub scouts, girl guides, scout troop, ymca, 4-h, toastmasters, mensa,
        neighborhood association, residents association, homeowners association, community center,
        community centre, village hall, community group, social club, youth club, youth group,
        senior center, seniors, retirees, women's institute, alumni association, reunion, expats,
        meetup, fellowship, brethren, new members, become a member, monthly meeting, bylaws,
        potluck, neighbors, neighbours, dues
      zh: >-
        社区, 社团, 居委会, 街道办, 业委会, 邻里, 社区活动, 社区服务, 同乡会, 校友会, 宗亲会, 联谊会, 老乡, 同学会, 扶轮社, 狮子会, 童军, 童子军,
        青年会, 共青团, 少先队, 老年大学, 活动中心, 会员大会, 理事长, 入会, 会务, 会章, 华人社区, 侨胞, 侨团, 社群, 里长, 社区发展协会, 街坊会, 妇女会,
        联欢, 同好
      fa: >-
        سرای محله, شورایاری, هم‌محله‌ای, تشکل, تشکل‌های, گردهمایی, دورهمی, پیشاهنگی,
        کانون بازنشستگان, دانش‌آموختگان, ایرانیان مقیم, ایرانیان خارج, همسایگان, هیئت امنا,
        مجمع عمومی, حق عضویت, اساسنامه, خانه جوان, فراماسونری, روتاری, اجتماع محلی, دهیاری
      de: >-
        Pfadfinder, Rotary, Lions Club, Freimaurer, Bürgerverein, Heimatverein, Nachbarschaft,
        Dorfgemeinschaft, Landfrauen, Landjugend, Vereinsleben, Stammtisch,
        Jahreshauptversammlung, Mitgliederversammlung, Jugendgruppe, Seniorentreff,
        Studentenverbindung, Burschenschaft, Kolping, Vereinsheim, Mitglied werden, Bürgerhaus
      fr: >-
        scouts, rotary, franc-maçonnerie, amicale, comité des fêtes, vie associative, adhérents,
        maison de quartier, anciens élèves
      es: >-
        asociación de vecinos, scouts, rotary, masonería, centro cívico, club social, vecinal,
        hazte socio, exalumnos
      pt: >-
        escoteiros, rotary, maçonaria, associação de moradores, centro comunitário, associados,
        ex-alunos, clube social
      ru: >-
        сообщество, землячество, скауты, ротари, масоны, соседи, клуб по интересам, выпускники,
        молодежная организация
      ar: >-
        الكشافة, الجالية, أهالي, ملتقى, روتاري, مركز مجتمعي, الخريجين
      ja: >-
        町内会, 自治会, 同窓会, ボーイスカウト, ロータリークラブ, ライオンズクラブ, 公民館, サークル, 例会, 県人会
  weddings-events:
    name: {en: Weddings and events, zh: 婚礼与活动, fa: عروسی و مراسم}
    curlie: [Society, Business]
    keywords:
      en: >-
        wedding, weddings, bride, groom, wedding venue, wedding planner, event planning,
        event planner, bridal, bridesmaids, wedding reception, event venue, party rentals,
        banquet hall, birthday party, wedding invitations, elopement, officiant, corporate events,
        event management, baby shower, photo booth, wedding day, centerpieces, marquee hire,
        party planning, vows, wedding dj
      zh: >-
        婚礼, 婚庆, 婚宴, 新娘, 新郎, 婚礼策划, 司仪, 活动策划, 庆典, 请柬, 伴娘, 生日派对, 宴会厅,
        喜糖, 婚车, 年会策划, 求婚
      fa: >-
        عروسی, تشریفات مجالس, تالار عروسی, باغ تالار, سفره عقد, مراسم عقد, عروس و داماد, جشن تولد,
        کارت عروسی, ماشین عروس, تم تولد, برگزاری مراسم
      de: >-
        Hochzeit, Hochzeitsplaner, Brautpaar, Trauung, Eventagentur, Hochzeitslocation,
        Partyservice, Firmenfeier
      fr: >-
        mariage, mariés, événementiel, salle de réception, faire-part
      es: >-
        boda, bodas, organización de eventos, banquete, quinceañera
      pt: >-
        casamento, noivos, cerimonial, festa infantil, noiva
      ru: >-
        свадьба, свадебный, молодожены, тамада, организация праздников
      ar: >-
        حفل زفاف, قاعة أفراح, تنظيم حفلات, العروس
      ja: >-
        結婚式, ウェディング, 披露宴, 挙式, ブライダル
