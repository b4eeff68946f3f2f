name: {en: Books & Literature, zh: 图书与文学, fa: کتاب و ادبیات}
curlie: [Arts, Reference]
keywords:
  en: >-
    book, books, author, novel, literature, literary, writer, writers, readers, paperback,
    hardcover, isbn, ebook, publisher, bookstore, bookshop, book review, book club, bestseller,
    bestselling, fiction, nonfiction, memoir, biography, anthology, essays, poetry, manuscript,
    kindle, audiobook, goodreads, booker prize, pulitzer, prose, novelist, authors, storytelling,
    excerpt, creative writing, bibliography, first edition, book launch, book festival,
    short stories, classics
  zh: >-
    图书, 书籍, 文学, 作家, 小说, 读书, 阅读, 读者, 出版, 出版社, 书店, 书评, 新书, 畅销书, 本书, 散文, 随笔, 诗歌, 名著, 文集, 传记, 写作, 文坛,
    作协, 文学奖, 茅盾文学奖, 诺贝尔文学奖, 书单, 好书, 电子书, 书展, 读后感, 著作, 译本, 译者, 书中, 文学史, 鲁迅, 莫言, 张爱玲, 文学作品, 文学评论,
    杂文, 书友, 读书会, 书香, 全集, 诚品, 博客来, 作者, 长篇, 短篇, 经典, 文字, 文笔, 笔下, 叙述, 情节, 这本书, 此书, 一书, 翻译, 手稿, 序言,
    评论家, 巴金, 老舍, 胡适, 钱钟书, 沈从文, 王朔, 余秋雨, 莎士比亚, 托尔斯泰, 水浒, 曹雪芹, 宝玉, 黛玉, 全书,
    该书, 书名, 著书, 成书, 专著, 论著, 名作, 巨著, 代表作, 处女作, 原著, 原作, 译文, 译著, 中译本, 翻译家, 选集,
    文选, 结集, 初版, 重印, 印行, 书局, 书屋, 书城, 购书, 读物, 读完, 读本, 后记, 开篇, 笔名, 写手, 文豪, 文人,
    中篇, 完结, 修仙, 穿越, 意识流, 现实主义, 诗文, 写诗, 长诗, 短诗, 情诗, 韵文, 古文, 典籍, 古书, 自传, 回忆录,
    茅盾, 冰心, 郭沫若, 林语堂, 朱自清, 郁达夫, 周作人, 梁实秋, 王小波, 三毛, 海明威, 卡夫卡, 狄更斯, 雨果,
    巴尔扎克, 契诃夫, 马尔克斯, 歌德, 普希金, 苏东坡, 红学, 贾宝玉, 林黛玉, 聊斋志异
  fa: >-
    کتاب, کتاب‌ها, نویسنده, ادبیات, ادبی, رمان, داستان, شعر, ناشر, انتشارات, کتابخوانی,
    کتابفروشی, نمایشگاه کتاب, مترجم, نویسندگان, نقد کتاب, معرفی کتاب, پرفروش, کتاب صوتی,
    کتاب الکترونیک, جایزه ادبی, رونمایی کتاب, اهل قلم, خانه کتاب, تالیف, زندگینامه, خاطرات, نثر,
    ادبیات فارسی, شابک, طاقچه, فیدیبو, کتابراه, نویسندگی, نوبل ادبیات, هفته کتاب, کتاب سال,
    تجدید چاپ, کتابخوان, این کتاب, ترجمه
  de: >-
    buch, bücher, literatur, autor, autorin, roman, schriftsteller, lesung, verlag, buchhandlung,
    taschenbuch, leser, rezension, hörbuch, bestseller, leseprobe, buchmesse, sachbuch,
    literarisch, erzählungen, buchpreis, isbn, neuerscheinungen, antiquariat, schriftstellerin,
    Romans, Literaturpreis, Suhrkamp, Übersetzung, Protagonist, Prosa, Hanser, Rowohlt, Lektüre, Kapitel,
    Schiller
  fr: >-
    livre, livres, littérature, écrivain, roman, librairie, littéraire, lecteurs, éditions, goncourt,
    auteure, livre de poche, bouquin, biographie, recueil
  es: >-
    libro, libros, literatura, escritor, novela, librería, literario, lectores, lectura, escritora,
    feria del libro, reseña, ensayo, tapa blanda, literaria
  pt: >-
    livro, livros, literatura, escritor, livraria, literário, leitores, leitura, escritora, resenha,
    editora, crônicas, feira do livro, autora, literária
  ru: >-
    книга, книги, литература, писатель, роман, читатель, книжный, литературный, издательство, чтение,
    проза, бестселлер, аудиокнига, рецензия, мемуары
  ar: >-
    كتاب, الكتب, الأدب, كاتب, رواية, القراءة, أدبي, معرض الكتاب, مؤلف, دار النشر, الأديب, القراء,
    الأدبية, مؤلفات, سيرة ذاتية
  ja: >-
    書籍, 読書, 文学, 作家, 小説, 著者, 書店, 文庫, 書評, 新刊, 電子書籍, エッセイ,
    ベストセラー, 単行本, 出版
children:
  fiction:
    name: {en: Fiction, zh: 小说, fa: داستان و رمان}
    keywords:
      en: >-
        novel, novels, novelist, fiction, short story, short stories, novella, science fiction,
        fantasy novel, mystery novel, crime fiction, thriller, romance novel, historical fiction,
        literary fiction, young adult, urban fantasy, paranormal romance, speculative fiction,
        flash fiction, fan fiction, fanfic, fanfiction, protagonist, narrator, heroine, trilogy,
        saga, debut novel, book series, bestselling author, prologue, epilogue, whodunit,
        suspense, dystopian, page-turner, hugo award, nebula, booker, tolkien, rowling,
        harry potter, stephen king, agatha christie, sherlock holmes, jane austen, dickens,
        hemingway, orwell, tolstoy, dostoevsky, kafka, twain, asimov, pratchett, lovecraft,
        faulkner, fitzgerald, woolf, murakami, fairy tales, wattpad, nanowrimo, tales,
        cozy mystery
      zh: >-
        小说, 长篇小说, 短篇小说, 中篇小说, 小说家, 网络小说, 网文, 连载, 章节, 最新章节, 完本, 全文阅读, 第一章, 玄幻, 仙侠, 修真, 武侠, 言情, 重生,
        都市小说, 科幻小说, 悬疑, 推理小说, 侦探, 奇幻, 耽美, 同人文, 主人公, 主角, 叙事, 番外, 楔子, 书友, 起点中文网, 晋江, 笔趣阁, 金庸, 古龙,
        琼瑶, 莫言, 余华, 刘慈欣, 三体, 红楼梦, 三国演义, 水浒传, 西游记, 哈利波特, 东野圭吾, 村上春树, 韩寒, 郭敬明, 贾平凹, 童话, 寓言, 微型小说,
        三部曲, 罗曼史, 说道, 笑道, 问道, 心想, 忽然, 猛地, 顿时, 喃喃, 冷笑, 苦笑, 叹了口气, 点点头, 摇摇头,
        转过身, 抬起头, 低下头, 一愣, 愣住, 脸色, 神情, 眼神, 目光, 嘴角, 轻轻地, 慢慢地, 悄悄地, 默默地, 半晌,
        良久, 似的, 仿佛, 低声, 轻声, 哽咽, 颤抖, 身影, 背影
      fa: >-
        رمان, داستان, داستان کوتاه, مجموعه داستان, رمان‌نویس, داستان‌نویس, داستان‌نویسی,
        ادبیات داستانی, راوی, شخصیت اصلی, پیرنگ, رمان عاشقانه, رمان ایرانی, رمان خارجی,
        علمی تخیلی, فانتزی, جنایی, قصه, قصه‌ها, حکایت, داستانک, صادق هدایت, بوف کور, دولت‌آبادی,
        جلال آل احمد, سیمین دانشور, گلشیری, جمالزاده, داستایفسکی, تولستوی, کافکا, مارکز,
        موراکامی, هری پاتر, آگاتا کریستی, جایزه جلال, سه‌گانه, داستانی, رمان‌های, داستان‌های
      de: >-
        roman, krimi, kurzgeschichten, erzählung, fantasy, thriller, science-fiction, liebesroman,
        belletristik, romane, kriminalroman, protagonistin, debütroman, trilogie, novelle, märchen,
        fanfiction, erzähler, jugendbuch, historischer roman, romanautor, kafka, hauptfigur, leseprobe
      fr: >-
        roman, romancier, polar, science-fiction, romans, romancière, fantasy, narrateur, intrigue, récit,
        contes, trilogie, héroïne
      es: >-
        novela, novelista, cuentos, relatos, ciencia ficción, novela negra, narrativa, ficción, narrador,
        trilogía, novelas, microrrelatos, quijote
      pt: >-
        romancista, contos, ficção, ficção científica, romance policial, narrativa, narrador, trilogia,
        fanfic, machado de assis, romances, saramago
      ru: >-
        роман, рассказ, повесть, фантастика, фэнтези, детектив, проза, фанфик, главный герой, достоевский,
        рассказы, сказки, попаданцы
      ar: >-
        رواية, روايات, روائي, قصة قصيرة, قصص, الخيال العلمي, السرد, نجيب محفوظ, البوكر, الروائية,
        مجموعة قصصية, حكايات
      ja: >-
        小説, ミステリー, 短編, 長編, ライトノベル, 芥川賞, 直木賞, 推理小説, 物語, 小説家,
        ファンタジー, 村上春樹
  poetry:
    name: {en: Poetry, zh: 诗歌, fa: شعر}
    keywords:
      en: >-
        poetry, poem, poems, poet, poets, verse, verses, sonnet, sonnets, haiku, stanza, rhyme,
        rhymes, poetic, poetics, free verse, spoken word, poetry slam, chapbook, poet laureate,
        ode, elegy, ballad, couplet, quatrain, iambic, pentameter, villanelle, tanka, ghazal,
        lyric poetry, epic poem, love poems, collected poems, selected poems, poetry reading,
        poetry collection, anthology, literary magazine, literary journal, metaphor, imagery,
        wordsworth, keats, shelley, byron, yeats, whitman, dickinson, robert frost, plath,
        neruda, rumi, rilke, tennyson, coleridge, auden, ginsberg, maya angelou
      zh: >-
        诗歌, 诗人, 诗词, 诗集, 古诗, 唐诗, 宋词, 元曲, 现代诗, 新诗, 散文诗, 绝句, 律诗,
        七律, 五言, 七言, 格律, 押韵, 平仄, 词牌, 诗句, 诗作, 诗篇, 诗意, 诗坛, 诗刊, 诗社,
        诗经, 楚辞, 乐府, 李白, 杜甫, 白居易, 苏轼, 王维, 李清照, 辛弃疾, 陶渊明, 李商隐,
        陆游, 徐志摩, 海子, 北岛, 顾城, 舒婷, 余光中, 泰戈尔, 赏析, 意象, 朗诵, 吟诵, 抒情,
        名句, 组诗, 诗选, 对联, 楹联, 古诗文, 十四行诗, 俳句, 这首诗, 词人
      fa: >-
        شعر, شاعر, اشعار, غزل, شاعران, قصیده, رباعی, مثنوی, دوبیتی, ابیات, مصرع, قافیه, عروض,
        شعر نو, شعر سپید, نیمایی, حافظ, سعدی, مولانا, مولوی, فردوسی, شاهنامه, خیام, عطار,
        نظامی گنجوی, صائب, نیما یوشیج, سهراب سپهری, فروغ فرخزاد, شاملو, اخوان ثالث,
        پروین اعتصامی, قیصر امین‌پور, ابتهاج, مجموعه شعر, شب شعر, شعرخوانی, سروده, غزلیات,
        شعر عاشقانه, منظومه, شعرهای, دکلمه
      de: >-
        gedicht, gedichte, lyrik, dichter, poesie, verse, reim, lyriker, gedichtband, strophe, sonett,
        ballade, haiku, poetry slam, dichterin, rilke, goethe, heine, liebesgedichte, dichtung, versmaß,
        lyrikerin, poetisch, lyrische
      fr: >-
        poésie, poème, poèmes, poète, sonnet, poétique, strophe, rimes, haïku, baudelaire, rimbaud,
        alexandrin
      es: >-
        poesía, poema, poemas, poeta, versos, soneto, poemario, poético, estrofa, rima, neruda, lorca
      pt: >-
        poesia, poema, poemas, poeta, versos, soneto, poético, estrofe, rima, fernando pessoa, drummond,
        cordel
      ru: >-
        стихи, поэзия, поэт, стихотворение, поэма, лирика, рифма, пушкин, есенин, сонет, стихов, поэтесса
      ar: >-
        قصيدة, شاعر, قصائد, الشاعر, ديوان, أبيات, أشعار, المتنبي, محمود درويش, نزار قباني, قافية, الشعراء
      ja: >-
        詩人, 詩集, 俳句, 短歌, 和歌, 川柳, 現代詩, 歌人, 俳人, 季語, 句集, 万葉集
  publishing:
    name: {en: Publishing, zh: 出版, fa: نشر}
    curlie: [Arts, Business, Shopping]
    keywords:
      en: >-
        publishing, publisher, publishers, publishing house, imprint, self-publishing, literary agent,
        manuscript, manuscripts, submission guidelines, book publishing, university press, small press,
        independent publisher, editor, editing, proofreading, copyediting, ghostwriter, typesetting,
        print on demand, print run, isbn, royalties, book deal, query letter, book proposal, backlist,
        frontlist, forthcoming titles, new titles, foreign rights, book fair, booksellers, bookseller,
        bookstore, bookshop, book trade, book sales, book cover, book design, bookbinding, hardback,
        paperback, epub, kdp, ingram, penguin random, harpercollins, macmillan, hachette, simon schuster,
        bloomsbury, scholastic, elsevier, springer, wiley, routledge, publishers weekly, monographs,
        periodicals, indie author, book marketing, rare books, antiquarian, out of print, used books
      zh: >-
        出版, 出版社, 出版业, 出版商, 出版物, 出版集团, 新闻出版, 出版总署, 编辑, 责任编辑, 总编辑, 审稿, 校对, 排版, 装帧, 印刷, 印数, 书号, 版权,
        版税, 稿费, 稿酬, 投稿, 征稿, 书稿, 选题, 丛书, 再版, 首印, 精装, 平装, 开本, 码洋, 书展, 书市, 图书博览会, 订货会, 新华书店, 书店, 书商,
        民营书业, 实体书店, 数字出版, 自费出版, 出书, 期刊, 杂志社, 商务印书馆, 中华书局, 三联书店, 人民文学, 中信出版, 版权贸易, 盗版书, 图书市场, 古旧书,
        书业, 出版人
      fa: >-
        نشر, ناشر, ناشران, انتشارات, صنعت نشر, چاپ کتاب, مجوز چاپ, شابک, فیپا, تیراژ, شمارگان, نوبت چاپ,
        تجدید چاپ, ویراستار, ویراستاری, صفحه‌آرایی, صحافی, قطع رقعی, قطع وزیری, شومیز, گالینگور, حق التالیف,
        کپی‌رایت, نمایشگاه کتاب, کتابفروشی, کتابفروشان, پخش کتاب, بازار کتاب, اتحادیه ناشران, خانه کتاب,
        ممیزی کتاب, نشر چشمه, نشر نی, ققنوس, سوره مهر, شهر کتاب, تازه‌های نشر, نشر الکترونیک, قیمت کاغذ,
        چاپخانه, بن کتاب, مولف
      de: >-
        verlag, verlage, verleger, lektorat, manuskript, buchhandel, selfpublishing, buchmesse,
        verlagsprogramm, neuerscheinungen, korrektorat, auflage, isbn, literaturagentur, börsenverein,
        buchverlag, fachverlag, buchsatz, hardcover, buchhändler, verlagswesen, buchmarkt, lektorin,
        buchdruck
      fr: >-
        maison d'édition, éditeur, éditions, manuscrit, autoédition, libraires, parution, salon du livre,
        droits d'auteur, gallimard, à paraître, relecture
      es: >-
        editorial independiente, editoriales, manuscrito, autopublicación, libreros, ediciones,
        feria del libro, sello editorial, publicar un libro, corrección de estilo, isbn, autoedición
      pt: >-
        editora, editoras, manuscrito, autopublicação, livreiros, mercado editorial, bienal do livro,
        revisão de texto, tiragem, publicar livro, isbn, edições
      ru: >-
        издательство, издатель, рукопись, тираж, книгоиздание, самиздат, верстка, корректура,
        книжная ярмарка, эксмо, переплет, издать книгу
      ar: >-
        دار نشر, الناشرين, النشر والتوزيع, ناشر, طبعة, إصدارات, معرض الكتاب, تدقيق لغوي, حقوق المؤلف,
        منشورات, صناعة النشر, النشر الذاتي
      ja: >-
        出版社, 出版, 編集者, 自費出版, 刊行, 校正, 原稿, 印税, 重版, 取次, 装丁, 新刊案内
  libraries:
    name: {en: Libraries, zh: 图书馆, fa: کتابخانه‌ها}
    curlie: [Reference, Society]
    keywords:
      en: >-
        library, libraries, librarian, librarians, public library, library card,
        interlibrary loan, library catalog, library catalogue, opac, circulation, borrow,
        borrowing, overdue, renewals, patrons, reading room, reference desk, ask a librarian,
        storytime, summer reading, branch library, bookmobile, friends of the library,
        special collections, archives, archivist, archival, finding aids, manuscripts,
        rare books, digital library, digitized, microfilm, periodicals, e-resources, cataloging,
        cataloguing, dewey, call number, marc, oclc, worldcat, jstor, proquest, ebsco, libby,
        overdrive, hoopla, libguides, library of congress, british library, national library,
        ifla, librarianship, information literacy, institutional repository, study rooms,
        library services, library hours, bibliographic, holdings
      zh: >-
        图书馆, 馆藏, 借阅, 借书, 还书, 续借, 读者证, 借书证, 阅览室, 馆员, 馆长, 分馆, 开馆, 闭馆, 本馆, 我馆, 文献传递, 馆际互借, 书目, 检索,
        编目, 索书号, 分类法, 古籍, 善本, 特藏, 藏书, 数字图书馆, 电子资源, 数字资源, 参考咨询, 读者服务, 阅读推广, 全民阅读, 公共图书馆, 国家图书馆,
        少儿图书馆, 图书馆学, 情报学, 档案馆, 文献资源, 信息素养, 知网, 万方, 查新, 自习室, 书库, 外借, 农家书屋, 图书室, 期刊, 典藏, 图资, 借阅证,
        总馆
      fa: >-
        کتابخانه, کتابخانه‌ها, کتابدار, کتابداری, کتابداران, کتابخانه ملی, کتابخانه عمومی,
        نهاد کتابخانه‌ها, کتابخانه‌های عمومی, کتابخانه مرکزی, کتابخانه دیجیتال, امانت,
        امانت کتاب, سالن مطالعه, تالار مطالعه, فهرست‌نویسی, رده‌بندی, دیویی, نسخ خطی, نسخه خطی,
        چاپ سنگی, آرشیو ملی, مرکز اسناد, علم اطلاعات, دانش‌شناسی, منابع اطلاعاتی,
        پایگاه‌های اطلاعاتی, کتابشناسی, نمایه‌سازی, ایرانداک, کتابخانه سیار, اهدای کتاب,
        نشریات ادواری, بخش مرجع, قرائت‌خانه
      de: >-
        bibliothek, bücherei, stadtbibliothek, ausleihe, fernleihe, stadtbücherei, universitätsbibliothek,
        bibliotheksausweis, lesesaal, onleihe, opac, bibliothekar, medienbestand, leihfrist, bibliotheken,
        stadtarchiv, handschriften, nationalbibliothek, ausleihen, bestände, digitalisate, vormerkung,
        landesbibliothek, archivgut
      fr: >-
        bibliothèque, médiathèque, bibliothécaire, bibliothèques, emprunter, salle de lecture, bnf,
        fonds patrimonial, prêt entre bibliothèques, manuscrits, gallica, médiathèques
      es: >-
        biblioteca, bibliotecas, bibliotecario, préstamo interbibliotecario, sala de lectura, hemeroteca,
        biblioteca pública, archivo histórico, bibliográfico, bibliotecología, biblioteca digital,
        fondo antiguo
      pt: >-
        biblioteca, bibliotecas, bibliotecário, acervo, sala de leitura, biblioteconomia,
        biblioteca pública, arquivo histórico, bibliográfico, periódicos, hemeroteca, empréstimo de livros
      ru: >-
        библиотека, библиотекарь, читальный зал, библиотечный, абонемент, электронный каталог,
        читательский билет, библиотеки, книжный фонд, цбс, библиографический, ргб
      ar: >-
        مكتبة, المكتبات, أمين المكتبة, إعارة, المكتبة الوطنية, مخطوطات, فهرسة, المكتبة الرقمية,
        قاعة المطالعة, المكتبة العامة, الأرشيف الوطني, مصادر المعلومات
      ja: >-
        図書館, 蔵書, 貸出, 司書, 閲覧室, 返却, 開館, 蔵書検索, レファレンス, 公文書館, 図書室,
        所蔵
  comics:
    name: {en: Comics, zh: 漫画, fa: کمیک و مانگا}
    curlie: [Arts, Kids_and_Teens]
    keywords:
      en: >-
        comics, comic, comic book, comic books, graphic novel, webcomic, webcomics, manga, comic strip,
        cartoonist, superhero, superheroes, marvel comics, dc comics, image comics, dark horse, batman,
        superman, spider-man, x-men, avengers, wonder woman, justice league, wolverine, hulk,
        captain america, stan lee, jack kirby, alan moore, penciller, inker, letterer, colorist,
        variant cover, trade paperback, omnibus, comic-con, comic shop, eisner, manhwa, manhua, webtoon,
        mangaka, shonen jump, scanlation, tankobon, viz media, tintin, asterix, peanuts, garfield,
        calvin and hobbes, dilbert, xkcd, sequential art, story arc, supervillain, silver age, zine,
        editorial cartoons, comix, sandman, hellboy
      zh: >-
        漫画, 漫画家, 连环画, 条漫, 四格漫画, 漫画书, 单行本, 连载, 国漫, 日漫, 韩漫, 美漫,
        港漫, 少年漫画, 少女漫画, 热血, 在线漫画, 汉化组, 漫画版, 超级英雄, 漫威, 蝙蝠侠, 超人,
        蜘蛛侠, 复仇者联盟, 钢铁侠, 海贼王, 火影忍者, 龙珠, 灌篮高手, 名侦探柯南, 少年jump,
        集英社, 讲谈社, 尾田荣一郎, 鸟山明, 手冢治虫, 蔡志忠, 几米, 朱德庸, 丁丁历险记, 老夫子,
        三毛流浪记, 小人书, 绘本, 图像小说, 分镜, 画风, 同人志, 快看漫画, 漫画网, 漫迷, 最新话,
        东立, 漫画展
      fa: >-
        کمیک, کمیک بوک, کمیک استریپ, مانگا, مانهوا, وبتون, داستان مصور, رمان گرافیکی, کتاب مصور, ابرقهرمان,
        ابرقهرمانی, مارول, دی‌سی, بتمن, سوپرمن, مرد عنکبوتی, اسپایدرمن, انتقام‌جویان, مردان ایکس, جوکر,
        استن لی, تن‌تن, آستریکس, کارتونیست, مانگاکا, چپتر, شونن, کمیک‌های, کامیک, کامیک کان, پی‌نما,
        ابرشرور, وان پیس, مانها
      de: >-
        comic, comics, manga, graphic novel, comiczeichner, superhelden, webcomic, comicheft, asterix,
        tim und struppi, marvel, batman, comicstrip, sprechblasen, lustiges taschenbuch, mangaka, panini,
        comicladen, comicserie, entenhausen, cartoonist, mangas
      fr: >-
        bande dessinée, bd, manga, comics, bandes dessinées, roman graphique, dessinateur, tintin, astérix,
        super-héros, angoulême, mangas
      es: >-
        cómic, cómics, historieta, manga, novela gráfica, tebeos, viñetas, superhéroes, mafalda,
        historietas, dibujante, tira cómica
      pt: >-
        quadrinhos, hq, mangá, gibi, história em quadrinhos, tirinhas, super-heróis, turma da mônica,
        quadrinista, graphic novel, hqs, mangás
      ru: >-
        комикс, комиксы, манга, манхва, графический роман, супергерои, марвел, бэтмен, вебтун, человек-паук,
        мангака, маньхуа
      ar: >-
        قصص مصورة, كوميكس, مانجا, مانغا, مانهوا, رواية مصورة, أبطال خارقين, مارفل, باتمان, سوبرمان, ويبتون,
        القصص المصورة
      ja: >-
        漫画, マンガ, コミック, 漫画家, 連載, 少年ジャンプ, コミックス, 同人誌, 少女漫画, アメコミ,
        試し読み, 四コマ
