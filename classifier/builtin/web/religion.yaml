name: {en: Religion, zh: 宗教, fa: دین و مذهب}
curlie: [Society]
keywords:
  en: >-
    religion, religious, faith, god, prayer, prayers, worship, spiritual, sacred, holy, divine,
    theology, theological, scripture, scriptures, believers, clergy, congregation, sermon,
    pilgrimage, interfaith, prophet, salvation, sin, heaven, blessing, blessed, devotion,
    doctrine, temple, church, pray, afterlife, revelation, denomination, sect, fellowship
  zh: >-
    宗教, 信仰, 信徒, 信众, 教徒, 祈祷, 神灵, 神明, 教义, 经文, 神学, 朝圣, 寺庙, 教会, 圣地, 修行, 地狱, 宗教界, 宗教事务, 宗教活动, 教派, 神圣,
    虔诚, 祈福, 传教, 道教, 道观, 道士, 庙宇, 供奉, 香火, 民间信仰, 宫庙, 信奉, 戒律, 信教, 宗派, 教主, 教士,
    教廷, 新教, 异端, 国教, 布道, 祈求, 保佑, 神迹, 圣殿, 圣城, 圣者, 祭司, 救世, 得救, 赎罪, 悔改, 罪人, 永生,
    律法, 启示录, 摩西, 亚伯拉罕, 阿门, 礼拜堂, 修道院, 朝拜, 膜拜, 参拜, 僧侣, 高僧, 禅师, 法王, 尊者, 罗汉,
    佛祖, 佛塔, 观世音, 成佛, 法门, 修习, 精进, 布施, 杀生, 因缘, 缘起, 无常, 极乐, 转世, 来世, 解脱, 慈悲
  fa: >-
    دین, دینی, مذهب, مذهبی, ادیان, خدا, خداوند, ایمان, دعا, عبادت, معنویت, مقدس, پیامبر,
    پیامبران, مومنان, الهیات, نیایش, زیارت, گناه, بهشت, آخرت, قیامت, توبه, روحانیت, دینداری,
    اعتقادات, شریعت, توحید, زرتشتی, پروردگار, آیت‌الله, حجت‌الاسلام, حضرت زهرا, قاریان, بقاع,
    معارف, مراجع تقلید, آیات, روزه, حجاج, مناجات
  de: >-
    Religion, Glaube, Glauben, Gott, Gebet, religiös, religiöse, Theologie, heilig, Gläubige,
    Seelsorge, Segen, Spiritualität, beten, Predigt, Pilger, Religionen, Sünde, interreligiös,
    Glaubensgemeinschaft, Vatikan, Kardinal, Diözese, Priester, Katholiken, Synode
  fr: >-
    religion, religieux, foi, dieu, prière, culte, sacré, théologie, croyants, fidèles,
    spirituel, pèlerinage
  es: >-
    religión, religioso, fe, dios, oración, culto, sagrado, teología, creyentes, fieles,
    espiritual, peregrinación
  pt: >-
    religião, religioso, fé, deus, oração, culto, sagrado, teologia, fiéis, espiritual,
    peregrinação
  ru: >-
    религия, вера, бог, молитва, религиозный, духовный, верующие, святой, богословие,
    паломничество, грех
  ar: >-
    الدين, الإيمان, دعاء, عبادة, ديني, الأديان, العقيدة, مقدس, المؤمنين, الجنة
  ja: >-
    宗教, 信仰, 祈り, 神様, 信者, 神社, 神道, 参拝, 祈願, 巡礼, 教義
children:
  christianity:
    name: {en: Christianity, zh: 基督教, fa: مسیحیت}
    keywords:
      en: >-
        church, jesus, christ, christian, christians, christianity, bible, biblical, gospel,
        pastor, ministries, parish, catholic, baptist, methodist, lutheran, presbyterian,
        anglican, episcopal, orthodox, evangelical, pentecostal, protestant, worship service,
        sunday school, sunday worship, bible study, sermon, sermons, congregation, holy spirit,
        lord, baptism, communion, eucharist, mass times, sacraments, liturgy, diocese, bishop,
        archbishop, priest, pope, vatican, reverend, deacon, chapel, cathedral, missionary,
        missionaries, discipleship, disciples, apostle, psalm, testament, resurrection, easter,
        lent, advent, rosary, saints, evangelism, savior, mormon, lds, monastery
      zh: >-
        基督教, 基督, 耶稣, 圣经, 教会, 教堂, 上帝, 天主, 天主教, 基督徒, 牧师, 神父, 主教, 教宗, 教皇, 梵蒂冈, 福音, 祷告, 主日, 敬拜, 讲道,
        证道, 团契, 弟兄, 圣灵, 十字架, 救恩, 恩典, 受洗, 洗礼, 圣餐, 弥撒, 圣母, 修女, 教区, 堂区, 宣教, 传道, 门徒, 使徒, 新约, 旧约, 诗篇,
        复活节, 赞美诗, 灵修, 查经, 事奉, 长老会, 浸信会, 东正教, 神学院, 耶和华, 阿们
      fa: >-
        مسیحیت, مسیحی, مسیحیان, مسیح, عیسی مسیح, کلیسا, کلیسای, انجیل, کتاب مقدس, کشیش, اسقف,
        پاپ فرانسیس, واتیکان, کاتولیک, پروتستان, ارتدکس, روح‌القدس, تعمید, صلیب, عهد جدید, مزامیر,
        حواریون, پولس, عید پاک, ارامنه, آشوری, خلیفه‌گری, موعظه, شبان, ایمانداران, مریم مقدس
      de: >-
        Kirche, Kirchengemeinde, Gottesdienst, Gottesdienste, Jesus, Christus, Bibel, evangelisch,
        evangelische, katholische, Pfarrer, Pfarrei, Pastor, Taufe, Konfirmation, Bistum, Bischof,
        Papst, Evangelium, Christen, Andacht, Gemeindebrief, Eucharistie, Pfarramt, Erstkommunion,
        Kloster, Abendmahl
      fr: >-
        église, jésus, christ, paroisse, catholique, évangile, bible, diocèse, chrétien, prêtre,
        pape, baptême
      es: >-
        iglesia, jesús, cristo, parroquia, misa, católica, evangelio, biblia, diócesis, cristiano,
        sacerdote, obispo, jesucristo
      pt: >-
        igreja, jesus, cristo, paróquia, missa, católica, evangelho, bíblia, diocese, cristão,
        padre, bispo, evangélica
      ru: >-
        церковь, храм, православный, христос, иисус, библия, евангелие, епархия, патриарх,
        священник, литургия, приход, икона
      ar: >-
        الكنيسة, المسيح, يسوع, الإنجيل, الكتاب المقدس, القداس, البابا, الأقباط, مطران, القديس,
        المسيحية
      ja: >-
        教会, キリスト, イエス, 聖書, 礼拝, 牧師, カトリック, 福音, ミサ, 洗礼, 神父
  islam:
    name: {en: Islam, zh: 伊斯兰教, fa: اسلام}
    keywords:
      en: >-
        islam, muslim, muslims, islamic, quran, qur'an, koran, allah, prophet muhammad, muhammad,
        mosque, masjid, imam, hadith, sunnah, ramadan, eid, hajj, umrah, mecca, makkah, medina,
        salah, salat, prayer times, jumuah, fajr, maghrib, isha, zakat, sadaqah, sharia, fiqh,
        fatwa, halal, hijab, sunni, shia, sufi, sufism, surah, tafsir, dua, dawah, ummah, madrasa,
        sheikh, shaykh, pbuh, iftar, khutbah, islamic center, seerah, bukhari, ashura
      zh: >-
        伊斯兰教, 伊斯兰, 穆斯林, 清真寺, 古兰经, 真主, 安拉, 穆罕默德, 穆圣, 先知, 圣训, 阿訇, 伊玛目, 斋月, 封斋, 开斋节, 古尔邦节, 宰牲节, 朝觐,
        麦加, 麦地那, 主麻, 清真, 回族, 回教, 逊尼派, 什叶派, 苏菲, 教法, 天课, 伊协, 可兰经, 穆民, 经学院, 哈吉, 克尔白
      fa: >-
        اسلام, قرآن, قرآنی, قرآن کریم, نماز, مسجد, مساجد, امام حسین, امام رضا, امام علی,
        امام زمان, اهل بیت, حضرت, پیامبر اکرم, حدیث, احادیث, روایات, آیه, سوره, تفسیر, فقه,
        استفتائات, مرجع تقلید, حوزه علمیه, طلاب, شیعه, اهل سنت, رمضان, محرم, عاشورا, اربعین,
        کربلا, عزاداری, مداحی, حج, عمره, زائران, حرم, امامزاده, نهج‌البلاغه, مهدویت, غدیر, خمس,
        زکات, اذان, اوقات شرعی, تلاوت, علیه‌السلام, فاطمه زهرا, اعتکاف, اوقاف, عتبات
      de: >-
        Islam, Muslime, muslimisch, islamische, Koran, Moschee, Allah, Imam, Ramadan,
        Prophet Muhammad, Gebetszeiten, Freitagsgebet, Hadith, Sunna, Sure, Mekka, Scharia, DITIB,
        Schiiten, Sunniten
      fr: >-
        islam, musulman, musulmans, coran, mosquée, allah, imam, ramadan, hadith, sourate, mecque,
        aïd
      es: >-
        islam, musulmán, musulmanes, corán, mezquita, alá, imán, ramadán, mahoma, hadiz, islámico
      pt: >-
        islã, islão, muçulmano, muçulmanos, alcorão, mesquita, alá, ramadã, maomé, islâmico
      ru: >-
        ислам, мусульмане, коран, мечеть, аллах, имам, рамадан, намаз, хадис, сура, муфтий, хадж
      ar: >-
        الإسلام, القرآن, الصلاة, مسجد, النبي, الحديث الشريف, سورة, تفسير, فتاوى, الفقه, رمضان,
        الحج, الزكاة, الصحابة, رسول الله
      ja: >-
        イスラム教, イスラーム, ムスリム, コーラン, モスク, ラマダン, アッラー, ムハンマド, メッカ, ハラール
  buddhism:
    name: {en: Buddhism, zh: 佛教, fa: بودیسم}
    keywords:
      en: >-
        buddhism, buddhist, buddhists, buddha, dharma, dhamma, sangha, zen, zazen, sutra, sutta,
        bodhisattva, nirvana, enlightenment, dalai lama, lama, rinpoche, tibetan buddhism,
        theravada, mahayana, vajrayana, vipassana, meditation, monks, monastery, monastic,
        bhikkhu, ajahn, roshi, sesshin, koan, samsara, karma, four noble truths, eightfold path,
        pali, metta, loving-kindness, dzogchen, kagyu, nyingma, pure land, amitabha, stupa, vesak,
        thich nhat hanh, precepts, impermanence, dharma talks, shambhala, meditation center,
        zen center, soto, rinzai, nichiren, karmapa, tara practice, lamrim, bodhicitta, dukkha,
        jhana, abhidhamma, sunyata, bhante, geshe, gautama, shakyamuni, buddhist temple
      zh: >-
        佛教, 佛法, 佛陀, 佛学, 佛经, 菩萨, 观音, 释迦牟尼, 阿弥陀佛, 如来, 寺院, 禅寺, 法师, 方丈, 住持, 和尚, 僧人, 比丘, 居士, 出家, 皈依,
        念佛, 诵经, 法会, 开示, 禅宗, 禅修, 净土, 密宗, 藏传佛教, 活佛, 喇嘛, 仁波切, 上师, 般若, 心经, 金刚经, 法华经, 地藏, 菩提, 涅槃, 轮回,
        因果, 众生, 功德, 往生, 放生, 舍利, 大乘, 佛光山, 法鼓山, 星云大师, 弘法, 业障, 加持
      fa: >-
        بودا, بودایی, بوداییان, بودیسم, آیین بودا, ذن, دالایی لاما, نیروانا, دارما, راهب بودایی,
        معبد بودایی, تبتی, ویپاسانا, سوترا, ماهایانا, تراوادا, سیدارتا, راهبان, سامسارا,
        بودیساتوا, استوپا
      de: >-
        Buddhismus, Buddha, buddhistisch, buddhistische, Dharma, Sangha, Zen, Zazen, Dalai Lama,
        Rinpoche, Vipassana, Nirwana, Erleuchtung, Sutra, tibetischer, Theravada, Bodhisattva,
        Buddhisten
      fr: >-
        bouddhisme, bouddha, bouddhiste, dharma, zazen, dalaï-lama, sangha, nirvana, soutra,
        rinpoché
      es: >-
        budismo, buda, budista, dharma, zazen, dalái lama, sangha, nirvana, sutra, vipassana
      pt: >-
        budismo, buda, budista, darma, zazen, dalai lama, sanga, nirvana, sutra, monja
      ru: >-
        буддизм, будда, буддийский, дхарма, дзен, далай-лама, дацан, нирвана, сутра, ринпоче
      ar: >-
        البوذية, بوذا, بوذي, الدالاي لاما, نيرفانا, معبد بوذي, رهبان بوذيون
      ja: >-
        仏教, お寺, 寺院, 住職, 法要, 座禅, 浄土真宗, 曹洞宗, 真言宗, 供養, 念仏, 観音, 法話
  judaism:
    name: {en: Judaism, zh: 犹太教, fa: یهودیت}
    keywords:
      en: >-
        judaism, jewish, jews, synagogue, rabbi, rabbis, torah, talmud, shabbat, shabbos, kosher,
        passover, pesach, hanukkah, chanukah, rosh hashanah, yom kippur, sukkot, purim, shavuot,
        bar mitzvah, bat mitzvah, mitzvah, chabad, hasidic, yeshiva, shul, minyan, cantor,
        hebrew school, halacha, parsha, parashat, kabbalah, mishnah, midrash, tanakh, seder,
        menorah, kiddush, sephardic, ashkenazi, yiddish, high holidays, temple beth, b'nai, jcc,
        tikkun, hashem, mikvah, jewish community, jewish life, reform judaism, orthodox jewish,
        rabbinic, rebbe, kashrut, siddur, kaddish, yahrzeit, havdalah, simchat, gemara, tzedakah,
        haggadah, seder plate, tefillin, mezuzah, hillel, candle lighting
      zh: >-
        犹太教, 犹太, 犹太人, 拉比, 犹太会堂, 妥拉, 托拉, 塔木德, 安息日, 逾越节, 光明节, 赎罪日, 住棚节, 普珥节, 希伯来, 摩西五经, 哭墙, 洁食, 卡巴拉,
        哈西德, 犹太教徒, 犹太律法, 犹太民族, 割礼, 西墙
      fa: >-
        یهودیت, یهودی, یهودیان, یهود, کلیمی, کلیمیان, کنیسه, خاخام, تورات, تلمود, شبات, کوشر, پسح,
        حنوکا, یوم کیپور, پوریم, عبری, کابالا, بنی‌اسرائیل, دیوار ندبه, روش هشانا, انجمن کلیمیان
      de: >-
        Judentum, jüdisch, jüdische, Juden, Synagoge, Rabbiner, Tora, Talmud, Schabbat, koscher,
        Pessach, Chanukka, Jom Kippur, Bar Mizwa, Kultusgemeinde, israelitische
      fr: >-
        judaïsme, juif, juive, synagogue, rabbin, torah, talmud, chabbat, casher, pessah, hanouka
      es: >-
        judaísmo, judío, judía, sinagoga, rabino, torá, talmud, shabat, kosher, pésaj, janucá
      pt: >-
        judaísmo, judeu, judaica, sinagoga, rabino, torá, talmude, shabat, kasher, pessach
      ru: >-
        иудаизм, еврейский, синагога, раввин, тора, талмуд, шаббат, кошерный, песах, ханука
      ar: >-
        اليهودية, كنيس, حاخام, التوراة, التلمود, يهودي, عيد الفصح اليهودي, كوشر
      ja: >-
        ユダヤ教, ユダヤ人, シナゴーグ, ラビ, トーラー, タルムード, 安息日, 過越
  hinduism:
    name: {en: Hinduism, zh: 印度教, fa: آیین هندو}
    keywords:
      en: >-
        hinduism, hindu, hindus, krishna, shiva, vishnu, ganesh, ganesha, rama, hanuman, lakshmi,
        durga, devi, brahman, vedas, vedic, vedanta, upanishads, bhagavad gita, gita, ramayana,
        mahabharata, purana, puja, pooja, aarti, bhajan, kirtan, darshan, mandir, ashram, swami,
        guru, bhakti, mantra, moksha, atman, sanskrit, diwali, navratri, holi, shivaratri, iskcon,
        sanatana, devotees, prasad, sai baba, vivekananda, advaita, kumbh, sikh, sikhism,
        gurdwara, jain, jainism, hindu temple, saraswati, parvati, murugan, venkateswara, ayyappa,
        abhishekam, homam, pandit, panchang, ekadashi, janmashtami, satsang, sadhana, shloka,
        stotram, prabhupada, ramakrishna
      zh: >-
        印度教, 婆罗门, 湿婆, 毗湿奴, 梵天, 克里希纳, 奎师那, 黑天, 象头神, 哈奴曼, 吠陀, 奥义书, 薄伽梵歌, 罗摩衍那, 摩诃婆罗多, 梵文, 排灯节, 洒红节,
        大壶节, 恒河, 种姓, 吠檀多, 印度教徒, 印度庙, 苦行僧, 锡克教, 耆那教, 梵我, 兴都教
      fa: >-
        هندو, هندوئیسم, آیین هندو, هندوها, کریشنا, شیوا, ویشنو, برهما, برهمن, گانش, وداها,
        اوپانیشاد, بهاگاواد گیتا, رامایانا, مهابهاراتا, سانسکریت, دیوالی, جشن هولی, رود گنگ,
        معبد هندو, ودانتا, مانترا, سیک‌ها, آشرام
      de: >-
        Hinduismus, Hindu, Hindus, Krishna, Shiva, Vishnu, Ganesha, Veden, Bhagavad Gita,
        Upanishaden, Ashram, Swami, Puja, Sanskrit, Vedanta, Diwali
      fr: >-
        hindouisme, hindou, krishna, shiva, vishnou, ganesh, védas, bhagavad, ashram, sanskrit
      es: >-
        hinduismo, hindú, krishna, shiva, visnú, ganesha, vedas, bhagavad, ashram, sánscrito
      pt: >-
        hinduísmo, hindu, krishna, shiva, vishnu, ganesha, vedas, bhagavad, ashram, sânscrito
      ru: >-
        индуизм, кришна, шива, вишну, веды, бхагавад-гита, ашрам, санскрит, ведический, мантра
      ar: >-
        الهندوسية, هندوسي, الهندوس, كريشنا, شيفا, فيشنو, الفيدا, ديوالي, السيخ
      ja: >-
        ヒンドゥー教, シヴァ, ヴィシュヌ, クリシュナ, ガネーシャ, ヴェーダ, バラモン, サンスクリット
  spirituality:
    name: {en: Spirituality and astrology, zh: 灵性与命理, fa: معنویت و طالع‌بینی}
    keywords:
      en: >-
        spirituality, spiritual, astrology, horoscope, horoscopes, zodiac, tarot, psychic,
        psychics, clairvoyant, mediumship, numerology, astrologer, birth chart, natal chart,
        retrograde, aries, taurus, virgo, libra, scorpio, sagittarius, capricorn, aquarius,
        pisces, meditation, chakra, chakras, aura, crystals, angels, spirit guides, awakening,
        higher self, law of attraction, manifestation, reincarnation, past life, channeling,
        new age, metaphysical, mysticism, mystical, esoteric, occult, pagan, paganism, wicca,
        witchcraft, druid, shaman, shamanic, goddess, divination, runes, feng shui, i ching,
        taoism, paranormal, ghosts, ufo, theosophy, baha'i, dream interpretation
      zh: >-
        星座, 运势, 占星, 塔罗, 塔罗牌, 占卜, 算命, 命理, 八字, 风水, 生肖, 属相, 紫微斗数, 周易, 易经, 五行, 面相, 手相, 解梦, 周公解梦, 黄历,
        吉日, 财运, 桃花运, 开运, 太岁, 星盘, 白羊座, 金牛座, 双子座, 巨蟹座, 狮子座, 处女座, 天秤座, 天蝎座, 射手座, 摩羯座, 水瓶座, 双鱼座, 水逆,
        灵性, 身心灵, 冥想, 脉轮, 疗愈, 前世, 通灵, 灵异, 玄学, 吸引力法则, 起名, 流年, 卦象
      fa: >-
        فال, فال حافظ, فال روزانه, طالع‌بینی, طالع, تاروت, فال قهوه, تعبیر خواب, استخاره,
        آسترولوژی, متولدین, ماه تولد, چارت تولد, عرفان, عرفانی, تصوف, صوفی, سلوک, مدیتیشن, مراقبه,
        چاکرا, قانون جذب, کائنات, انرژی مثبت, هاله, تناسخ, ماوراء, ماوراءالطبیعه, طلسم,
        علوم غریبه, فنگ شویی, ارواح, بیداری معنوی, ابجد, فرشتگان, خودشناسی
      de: >-
        Spiritualität, Astrologie, Horoskop, Sternzeichen, Tarot, Kartenlegen, Esoterik,
        Meditation, Chakren, Engel, Schamanismus, Hellsehen, Wahrsagen, Aszendent, Numerologie,
        Reinkarnation, Heilsteine, Traumdeutung, Feng Shui, spirituelle, Tageshoroskop, Mystik
      fr: >-
        spiritualité, astrologie, horoscope, voyance, tarot, ésotérisme, méditation, chakras,
        médium, numérologie, zodiaque, chamanisme
      es: >-
        espiritualidad, astrología, horóscopo, tarot, esoterismo, meditación, chakras, videncia,
        numerología, zodiaco, carta astral
      pt: >-
        espiritualidade, astrologia, horóscopo, tarô, signos, espiritismo, umbanda, meditação,
        chakras, mapa astral, numerologia
      ru: >-
        астрология, гороскоп, таро, эзотерика, медитация, гадание, зодиака, сонник, нумерология,
        чакры, магия
      ar: >-
        الأبراج, حظك اليوم, تفسير الأحلام, التاروت, التنجيم, الروحانية, التأمل, التصوف, الشاكرات
      ja: >-
        占い, スピリチュアル, 運勢, 星座, タロット, 風水, 占星術, 開運, 瞑想, パワーストーン, 四柱推命
