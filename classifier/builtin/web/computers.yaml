name: {en: Computers & Internet, zh: 计算机与互联网, fa: رایانه و اینترنت}
curlie: [Computers]
keywords:
  en: >-
    computer, computing, software, tech, technology, linux, microsoft, pc, server, database,
    hardware, developer, programming, algorithm, open source, operating system, unix, ibm, intel,
    computer science, information technology, informatics, cpu, api, desktop, laptop,
    configuration, encryption, cloud computing, silicon valley, gadget, binary, byte, ascii, gui,
    ethernet, macintosh, acm, workstation, mainframe, geek, processor, runtime, plugin, cyber,
    computation, computational, compute, computed, computability, algorithmic, complexity theory,
    automata, turing, np-complete, sorting, hashing, heuristic, heuristics, solver, solvers,
    parallel, parallelism, parallel computing, concurrent, multicore, multiprocessor,
    multithreaded, threads, mpi, openmp, opencl, hpc, supercomputer, supercomputing,
    high-performance, clusters, distributed systems, scalable, scalability, throughput, latency,
    benchmarks, compilers, tarball, makefile, readme, executable, toolkit, toolbox, plugins,
    ms-dos, atari, sinclair, apple ii, minicomputer, microcomputer, microprocessor, workstations,
    dec, vax, cray, disk, bytes, kilobytes, megabytes, 8-bit, 16-bit, emulators, emulation, rom,
    roms, matlab, siggraph, lncs, neural, classifiers, bayesian, reinforcement,
    evolutionary computation, fuzzy, expert systems, ontology, ontologies, semantic, reasoning,
    multi-agent, intelligent agents, image processing, information retrieval, autodesk,
    solidworks, 3d modeling, rendering, dwg, dxf, file format, documentation, implementation,
    user interface, big tech, tech giant, tech industry, gadgets, chipmaker, samsung, telecom,
    telecommunications, wireless, it services, it solutions, of ai, ai is, ai model, ai models,
    ai tools, with ai, generative ai, tech companies, tech firms, technology firms, users can,
    app store, handsets, headset, devices, pcs, desktops, mac, spam, viruses, online service,
    file-sharing, streaming service, data centre, processors, chips, gigabytes, mobile phones,
    tim cook, satya nadella, sam altman, bill gates, steve jobs, hewlett-packard, sun microsystems, ipod
  zh: >-
    计算机, 电脑, 软件, 互联网, 信息技术, 微软, 硬件, 服务器, 数据库, 操作系统, 信息化, 科技, 数码, 芯片, 网络, 算法, 英特尔, 联想, 惠普, 戴尔, 谷歌,
    华为, 厂商, 用户, 云计算, 大数据, 开源, 编程, 处理器, 终端, 应用程序, 硅谷, 中关村, 软体, 硬体, 网路, 程式, 伺服器, 数位, 资讯科技, 接口, 兼容,
    it业, 虚拟, 数字化, 科技公司, 科技巨头, 高科技, 信息产业, 电信, 通信, 通讯, 联通, 固话, 4G, 信产部, 工信部, 电信业, 增值业务, 数码产品, 数码相机,
    显示屏, 屏幕, 液晶, 触控, PC, 平板, 手机厂商, 出货量, 传感器, 耳机, 音箱, MP3, 无线, 刻录, IBM, AMD, 台积电, 索尼, 爱立信, 荣耀,
    OPPO, 明基, 方正, 阿里, 盛大, 脸书, 推特, 盖茨, 乔布斯, 库克, 扎克伯格, 雷军, 任正非, 马云, 电子邮件, 社交媒体, 视频网站, 升级, 应用商店,
    物联网, 虚拟现实, 元宇宙, 智能家居, 半导体, 解决方案, 研发, 技术标准, 晶片, 萤幕, 用户数, 黑莓, 数字电视, 机顶盒, 菜单, 智能, 用户体验, 科技股,
    互联网金融, 移动互联网, 安装, 驱动, 屏蔽, 破解, 点击量, 在线服务, 多媒体, 音频, 高清, 传输, 编码, 自动识别, 电池, 充电, 智能硬件, 云端, 资料中心,
    演算法, 使用者介面, 介面, 解析度, 画素, 行动通讯, 社群平台, 社群媒体, 串流, 黄仁勋, 超微, 果粉, 开箱, 服务端,
    客户端, 控制台, 管理器, 生成器, 解码器, 工具包, 分布式, 二进制, 字符, 字节, 赋值, 常量, 缓冲区, 寄存器, 队列,
    光标, 回车, 表单, 模板, 格式化, 重装, 预装, 固件, 黑屏, 死机, 蓝屏, 软盘, 分辨率, 功耗, 总线, 链路, 频段,
    信道, 流媒体, 调制解调器, 因特网, 联网, 离线, 上传, 验证码, 默认, 自定义, 正式版, 官方版, 更新版, 搜狗, 索爱,
    努比亚, 塞班, 火狐, 周鸿祎, 杨元庆, 李开复
  fa: >-
    رایانه, کامپیوتر, نرم‌افزار, سخت‌افزار, فناوری اطلاعات, اینترنت, مایکروسافت, ویندوز, لینوکس,
    سرور, سیستم‌عامل, دیجیتال, تکنولوژی, فناوری, کاربران, پردازنده, الگوریتم, پایگاه داده, گوگل,
    اپل, سایبری, رایانه‌ای, کامپیوتری, برنامه‌نویسی, آی‌تی, فاوا, انفورماتیک, پلتفرم, رایانش,
    داده‌ها, گجت, اینتل, الکامپ, وزیر ارتباطات, وزارت ارتباطات, تراشه, لپ‌تاپ, متن‌باز,
    رابط کاربری, زومیت, دیجیاتو, ارتباطات, اپراتورهای, تلفن ثابت, شبکه ملی, پیام‌رسان‌ها,
    شبکه‌های اجتماعی, دولت الکترونیک, هوشمند, باتری, هدست, پوشیدنی, واقعیت مجازی, سونی, فیس‌بوک,
    توییتر, رزولوشن, حافظه داخلی, کوالکام
  de: >-
    computer, software, rechner, informatik, edv, hardware, betriebssystem, server, datenbank,
    entwickler, informationstechnik, digitalisierung, linux, microsoft, netzwerk, anwender,
    prozessor, algorithmus, systemhaus, it-dienstleister, it-lösungen, heise, schnittstelle,
    rechenzentrum, softwarelösungen, Nutzer, User, Tablets, Geräte, Display, Akku, Gigabyte,
    Auflösung, Passwörter, Nutzerdaten, Datenschützer, Überwachung, NSA, Mobilfunker,
    Internetkonzern, IT-Konzern, Tech-Konzern, soziale Netzwerk, sozialen Netzwerken,
    Onlinedienst, Messenger, Plattform, Algorithmen, Vorabversion, Funktionen, installieren,
    Anwendungen, Virtual Reality, Apple, Update, Updates, Cloud, Vorratsdatenspeicherung
  fr: >-
    informatique, ordinateur, logiciel, serveur, numérique, développeur, système d'exploitation,
    base de données, algorithme, processeur, informaticien, high-tech, logiciels, infogérance,
    ordinateurs
  es: >-
    informática, ordenador, computadora, software, servidor, computación, sistema operativo,
    base de datos, desarrollador, algoritmo, procesador, tecnología, informático, hardware, ordenadores
  pt: >-
    informática, computador, software, servidor, computação, sistema operacional, banco de dados,
    desenvolvedor, algoritmo, processador, tecnologia, computadores, hardware, notebook, aplicativo
  ru: >-
    компьютер, программное обеспечение, сервер, информатика, операционная система, база данных,
    разработчик, алгоритм, процессор, компьютерный, информационные технологии, софт, цифровой,
    интерфейс, пк
  ar: >-
    حاسوب, كمبيوتر, برمجيات, الحاسوب, تقنية المعلومات, خادم, نظام التشغيل, خوارزمية, معالج, مايكروسوفت,
    ويندوز, التكنولوجيا, الرقمية, الكمبيوتر, المعلوماتية
  ja: >-
    コンピュータ, パソコン, ソフトウェア, サーバー, データベース, 情報技術, アルゴリズム,
    システム開発, コンピューター, マイクロソフト, デジタル, クラウド, 情報処理, ハードウェア,
    テクノロジー
children:
  programming:
    name: {en: Programming, zh: 编程, fa: برنامه‌نویسی}
    curlie: [Computers, Reference]
    keywords:
      en: >-
        programming, compiler, programmer, source code, python, java, api, github, debugging, sdk,
        developer, syntax, git, php, perl, typescript, c++, rust, golang, kotlin, ruby, haskell,
        lisp, scala, fortran, cobol, pascal, delphi, smalltalk, prolog, erlang, clojure, lua, tcl,
        assembler, interpreter, debugger, ide, runtime, boolean, integer, struct, enum, const, int,
        bool, tuple, iterator, async, callback, constructor, subclass, namespace, parameter,
        module, pointer, recursion, regex, json, xml, yaml, npm, pip, maven, gradle, cmake, gcc,
        llvm, django, flask, rails, laravel, nodejs, reactjs, angular, vue, numpy, jvm, dotnet,
        asp.net, visual studio, object-oriented, unit test, refactoring, repository, pull request,
        changelog, deprecated, parser, bytecode, stdout, printf, println, def, kwargs, traceback,
        exception handling, stack overflow, coding, codebase, backend, frontend, middleware, orm,
        graphql, endpoint, scripting, opengl, uml, scrum, data structures, api reference,
        quickstart, sphinx, bindings, concurrency, mutex, serialization, lambda, dict, init, utf-8,
        cli, compile, programming language, software development
      zh: >-
        编程, 代码, 程序员, 源码, 源代码, 函数, 编译, 编译器, 变量, 数组, 字符串, 调试, 开发者, 接口, 算法, 数据结构, 面向对象, 指针, 线程, 多线程,
        递归, 返回值, 调用, 实例化, 构造函数, 封装, 异步, 回调, 前端, 后端, 脚本, 正则表达式, 开源, 类库, 组件, 模块, 单元测试, 重构, 设计模式,
        软件开发, 软件工程, 程序设计, 编程语言, 汇编, c语言, 微服务, 中间件, 并发, 链表, 哈希, 堆栈, 注解, 初始化, 报错, 源文件, 控件, 架构师, 码农,
        掘金, 博客园, csdn, 程式码, 程式设计, 函式, 物件导向, 阵列, 字串, 变数, 执行绪, 回传, 原始码
      fa: >-
        برنامه‌نویسی, برنامه‌نویس, کدنویسی, پایتون, جاوا, سی‌شارپ, کامپایلر, سورس, سورس کد, متغیر,
        فریم‌ورک, توسعه‌دهنده, گیت‌هاب, لاراول, جنگو, ری‌اکت, دیباگ, شی‌گرا, بک‌اند, فرانت‌اند,
        اسکریپت, الگوریتم, ساختمان داده, متد, سینتکس, کامپایل, ویژوال استودیو, دات‌نت, کاتلین,
        فلاتر, توابع, پارامتر, کوئری, ماژول, کدها, برنامه‌نویسان, مهندسی نرم‌افزار,
        توسعه نرم‌افزار, اشاره‌گر, کامپوننت, آبجکت, دلفی, متن‌باز
      de: >-
        programmierung, programmieren, programmiersprache, quellcode, quelltext, programmierer,
        softwareentwicklung, entwickler, compiler, variable, objektorientiert,
        entwicklungsumgebung, framework, skript, debuggen, kompilieren, rückgabewert, datentyp,
        zeichenkette, softwareentwickler, funktionsaufruf, versionsverwaltung, datenstruktur
      fr: >-
        programmation, développeur, code source, compilateur, programmeur, langage de programmation,
        débogage, variable, framework, orienté objet, compiler, algorithmique
      es: >-
        programación, programador, código fuente, compilador, desarrollador, depuración,
        lenguaje de programación, framework, programar, compilar, desarrollo de software, variables
      pt: >-
        programação orientada, programador, código fonte, compilador, desenvolvedor, depuração,
        linguagem de programação, framework, programar, compilar, desenvolvimento de software, variável
      ru: >-
        программирование, программист, исходный код, компилятор, разработчик, отладка, фреймворк,
        переменная, массив, скрипт, программирования, репозиторий
      ar: >-
        برمجة, البرمجة, مبرمج, بايثون, جافا, لغة البرمجة, كود, أكواد, مطور, مصفوفة, خوارزميات, شيفرة
      ja: >-
        プログラミング, プログラマ, ソースコード, コンパイル, 関数, 変数, 配列, デバッグ,
        フレームワーク, 引数, 実装, ライブラリ, メソッド
  software:
    name: {en: Software, zh: 软件, fa: نرم‌افزار}
    curlie: [Computers, Business]
    keywords:
      en: >-
        software, freeware, shareware, windows, macos, installer, microsoft office, excel,
        spreadsheet, word processor, libreoffice, openoffice, photoshop, adobe, autocad, plugin,
        open source, gpl, gnu, release notes, changelog, free trial, license key, saas, erp, crm,
        sap, oracle, salesforce, text editor, vim, emacs, gimp, media player, codec, vlc,
        converter, file manager, screenshot, uninstall, toolbar, add-on, macros, powerpoint,
        sharepoint, filemaker, ocr, pdf editor, gui, cross-platform, bugfix, bug fixes,
        sourceforge, binaries, exe, dll, 64-bit, 32-bit, win32, xp, desktop application, emulator,
        compression, zip file, data recovery, screensaver, user manual, workflow, dashboard,
        integrations, automation, groupware, document management, business intelligence,
        keyboard shortcuts, clipboard, file formats, gnome, kde, ubuntu, operating system,
        system requirements, customizable, latest version, software solutions, cad, dos, registry,
        templates, sync
      zh: >-
        软件, 办公软件, 操作系统, 安装包, 绿色版, 破解版, 免费版, 专业版, 中文版, 汉化, 插件,
        补丁, 版本, 卸载, 安装程序, 注册码, 激活码, 序列号, 共享软件, 应用软件, 管理软件, 微软,
        金山, 用友, 金蝶, 甲骨文, 输入法, 播放器, 编辑器, 转换器, 解压, 压缩包, 截图, 快捷键,
        工具栏, 对话框, 菜单栏, 文件夹, 注册表, 桌面, 单元格, 电子表格, 文档, 数据恢复, 格式转换,
        界面, 更新日志, 正版, 盗版, 测试版, 视窗, 管理系统, 钉钉, 协同办公, wps, 软体,
        作业系统, 应用程式, 免安装, 资料夹, 试算表, 右键, 单击, 图层
      fa: >-
        نرم‌افزار, نرم‌افزاری, نرم‌افزارهای, ویندوز, آفیس, اکسل, فتوشاپ, کرک, لایسنس, افزونه,
        پلاگین, سیستم‌عامل, ادوبی, اتوکد, پاورپوینت, فعال‌سازی, پرتابل, ویرایشگر, مبدل,
        فشرده‌سازی, بازیابی اطلاعات, اتوماسیون اداری, آپدیت, به‌روزرسانی, نسخه جدید, دسکتاپ,
        مایکروسافت, متن‌باز, پلیر, رابط کاربری, فایل‌ها, فرمت, پوشه, میانبر, اوبونتو, مکینتاش,
        رجیستری, درایور, سافت, نسخه آزمایشی, همکاران سیستم, اسکرین‌شات
      de: >-
        software, freeware, shareware, windows, installation, tabellenkalkulation, textverarbeitung,
        testversion, vollversion, lizenz, betriebssystem, benutzeroberfläche, anwendung, plugin,
        warenwirtschaft, dokumentenmanagement, bildbearbeitung, dateien, systemvoraussetzungen,
        softwarelösung, deinstallieren, dateimanager, quelloffen, demoversion
      fr: >-
        logiciel, logiciels, tableur, traitement de texte, gratuiciel, progiciel, logiciel libre,
        bureautique, version d'essai, installer, fichiers, système d'exploitation
      es: >-
        software, hoja de cálculo, procesador de textos, software libre, ofimática, instalador, licencia,
        versión de prueba, desinstalar, sistema operativo, archivos, software de gestión
      pt: >-
        software, planilha, editor de texto, software livre, instalador, licença, desinstalar,
        sistema operacional, sistema de gestão, arquivos, atualização, softwares
      ru: >-
        софт, утилита, программное обеспечение, установщик, плагин, лицензия, операционная система,
        текстовый редактор, конвертер, драйвер, файлов, 1с
      ar: >-
        برمجيات, ويندوز, أوفيس, إكسل, فوتوشوب, تثبيت, إصدار, نظام التشغيل, محرر نصوص, مفتوح المصدر, تفعيل,
        البرمجيات
      ja: >-
        ソフトウェア, フリーソフト, インストール, エクセル, プラグイン, バージョン, ライセンス, 体験版,
        エディタ, 表計算, シェアウェア, 動作環境
  hardware:
    name: {en: Hardware, zh: 硬件, fa: سخت‌افزار}
    curlie: [Computers, Business, Shopping]
    keywords:
      en: >-
        motherboard, cpu, gpu, processor, laptop, graphics card, ssd, hard drive, intel, amd,
        nvidia, ryzen, geforce, radeon, ddr4, ddr5, pcie, chipset, overclocking, ghz, mhz, usb,
        sata, scsi, nvme, bios, firmware, peripherals, keyboard, printer, scanner, inkjet,
        laserjet, toner, lcd, desktop pc, notebook, workstation, asus, lenovo, dell, acer, msi,
        gigabyte, thinkpad, macbook, imac, chromebook, logitech, seagate, western digital, corsair,
        kingston, heatsink, psu, benchmark, pentium, xeon, athlon, raspberry pi, terabyte,
        flash drive, sound card, webcam, touchpad, thunderbolt, computer repair, pc repair,
        hardware, amiga, commodore, motherboards, rtx, dram, floppy, cd-rom, epson
      zh: >-
        主板, 显卡, 处理器, 内存, 硬盘, 固态硬盘, 笔记本, 笔记本电脑, 台式机, 显示器, 机箱,
        散热器, 键盘, 鼠标, 打印机, 扫描仪, 英特尔, 英伟达, 酷睿, 锐龙, 奔腾, 芯片组, 超频,
        主频, 显存, 双核, 四核, 跑分, 装机, 外设, 华硕, 联想, 戴尔, 惠普, 宏碁, 微星, 技嘉,
        希捷, 金士顿, 罗技, 光驱, 刻录机, 声卡, 网卡, 闪存, u盘, 移动硬盘, 墨盒, 硒鼓,
        投影机, 一体机, 硬件, 缓存, 插槽, 笔电, 主机板, 显示卡, 记忆体, 硬碟, 滑鼠, 印表机,
        硬体, 随身碟, 辉达
      fa: >-
        سخت‌افزار, مادربرد, کارت گرافیک, پردازنده, لپ‌تاپ, هارد, حافظه رم, مانیتور, کیبورد, ماوس,
        پرینتر, چاپگر, اسکنر, اینتل, انویدیا, ایسوس, لنوو, ایسر, اچ‌پی, مک‌بوک, گیگابایت,
        ترابایت, گیگاهرتز, اورکلاک, خنک‌کننده, کیس, فلش مموری, اس‌اس‌دی, تراشه, چیپست, بنچمارک,
        کارتریج, نوت‌بوک, قطعات کامپیوتر, اسمبل, رایزن, پردازنده‌های, ابررایانه, سخت‌افزاری,
        هارد دیسک, پورت
      de: >-
        mainboard, grafikkarte, prozessor, arbeitsspeicher, festplatte, notebook, laptop, drucker, tastatur,
        monitor, netzteil, gehäuse, kühler, übertakten, chipsatz, hardware, laufwerk, soundkarte, toner,
        scanner, peripherie, pc-reparatur, usb-stick, taktfrequenz
      fr: >-
        carte mère, carte graphique, processeur, disque dur, ordinateur portable, imprimante, clavier,
        mémoire vive, périphériques, matériel informatique, chipset, dépannage informatique
      es: >-
        placa base, tarjeta gráfica, procesador, disco duro, portátil, impresora, teclado, memoria ram,
        periféricos, hardware, portátiles, tóner
      pt: >-
        placa-mãe, placa de vídeo, processador, disco rígido, notebook, impressora, teclado, memória ram,
        periféricos, hardware, mouse, toner
      ru: >-
        материнская плата, видеокарта, процессор, жесткий диск, ноутбук, принтер, клавиатура,
        оперативная память, монитор, комплектующие, кулер, накопитель
      ar: >-
        اللوحة الأم, كرت الشاشة, معالج, القرص الصلب, لابتوب, طابعة, لوحة المفاتيح, إنتل, إنفيديا, عتاد,
        رامات, حاسوب محمول
      ja: >-
        マザーボード, グラフィックボード, メモリ, ハードディスク, ノートパソコン, プリンター, キーボード,
        周辺機器, プロセッサ, 自作pc, マウス, インテル
  internet:
    name: {en: Internet, zh: 互联网, fa: اینترنت}
    curlie: [Computers, Business]
    keywords:
      en: >-
        domain name, domain registration, search engine, seo, webmaster, dns, icann, whois,
        registrar, bandwidth, ssl certificate, w3c, ietf, rfc, ftp, tcp, ipv6, ip address, usenet,
        newsgroup, irc, webmail, smtp, imap, wi-fi, net neutrality, social network,
        social networking, shopify, subdomain, tld, godaddy, cloudflare, mozilla, netscape, yahoo,
        bing, aol, zuckerberg, instant messaging, peer-to-peer, bittorrent, fediverse, mastodon,
        blogging platform, wiki, hypertext, world wide web, web directory, url shortener,
        internet users, web server, pagerank, backlinks, internet
      zh: >-
        互联网, 域名, 搜索引擎, 站长, 网民, 门户网站, 电子商务, 社交网络, 社交平台, 域名注册, 云主机,
        主机, 带宽, 流量, 访问量, 点击率, 网站优化, 外链, 百度, 腾讯, 阿里巴巴, 网易, 雅虎, 谷歌,
        字节跳动, 马化腾, 李彦宏, 张朝阳, 丁磊, 即时通讯, 网吧, 上网, 网速, 宽带接入, 网通, 网信办,
        互联网公司, 网络服务, 万维网, 短视频, 网络广告, 博客, 播客, 网址导航, 域名解析, 万网, cnnic,
        网际网路, 网路, 网域, 宽频, 搜寻引擎, 架站, 社群网站, 互联网络
      fa: >-
        اینترنت, ثبت دامنه, سئو, موتور جستجو, فیلترینگ, فیلترشکن, فضای مجازی, شبکه ملی اطلاعات,
        وبمستر, پیام‌رسان, مودم, وای‌فای, شاتل, آسیاتک, پارس آنلاین, ارتباطات زیرساخت,
        سرعت اینترنت, بک‌لینک, یاهو, گوگل, زاکربرگ, استارلینک, مگابیت, تنظیم مقررات, اینترنتی,
        رفع فیلتر, پهن‌باند
      de: >-
        hosting, domain, suchmaschine, suchmaschinenoptimierung, internetanbieter, dsl, provider,
        wordpress, domainregistrierung, homepage-baukasten, wlan, internetzugang, webserver,
        netzneutralität, webmaster, bandbreite, netzpolitik
      fr: >-
        nom de domaine, référencement, moteur de recherche, fournisseur d'accès, internautes,
        webmaster, adsl
      es: >-
        hosting, dominios, posicionamiento web, proveedor de internet, internautas, adsl,
        motor de búsqueda
      pt: >-
        domínios, provedor, internautas, motor de busca, webdesign, registro de domínio, hosting
      ru: >-
        домен, поисковик, рунет, продвижение сайтов, вебмастер, трафик, роскомнадзор, доменов
      ar: >-
        نطاق, الإنترنت, محرك البحث, النطاق العريض, دومين, سيو, استضافة المواقع, جوجل
      ja: >-
        ドメイン, 検索エンジン, インターネット, ブロードバンド, ホスティング, 回線
  security:
    name: {en: Computer Security, zh: 网络安全, fa: امنیت سایبری}
    curlie: [Computers, Business]
    keywords:
      en: >-
        cybersecurity, malware, ransomware, vulnerability, antivirus, hacker, phishing, firewall,
        encryption, exploit, cve, spyware, trojan, botnet, ddos, data breach, infosec, penetration testing,
        zero-day, cryptography, backdoor, rootkit, keylogger, cyberattack, hackers, hacking, hacked,
        vulnerabilities, intrusion detection, authentication, two-factor, vpn, pgp, openssl, tls, aes, rsa,
        public key, cipher, sql injection, xss, buffer overflow, owasp, nist, siem, endpoint protection,
        threat intelligence, threat actors, incident response, kaspersky, symantec, mcafee, norton, eset,
        sophos, crowdstrike, fortinet, bitdefender, malicious, attacker, security advisory, security patch,
        information security, network security, computer virus, anti-spam, password manager, bug bounty,
        cissp, pki, cybercrime, decrypt, adware, zero trust, metasploit, nmap, spoofing
      zh: >-
        网络安全, 信息安全, 黑客, 漏洞, 木马, 杀毒, 杀毒软件, 防火墙, 加密, 恶意软件, 勒索软件, 电脑病毒, 计算机病毒, 蠕虫, 钓鱼网站, 网络攻击, 入侵检测,
        后门, 补丁, 渗透测试, 数据泄露, 数据安全, 密码学, 密钥, 数字签名, 身份认证, 恶意代码, 流氓软件, 间谍软件, 僵尸网络, 拒绝服务, 攻击者, 提权, 溢出,
        瑞星, 江民, 毒霸, 卡巴斯基, 赛门铁克, 诺顿, 奇虎, 奇安信, 深信服, 绿盟, 启明星辰, 查杀, 病毒库, 反病毒, 垃圾邮件, 盗号, 等级保护, 白帽, 资安,
        骇客, 防毒, 恶意程式, 资讯安全, 个资外泄
      fa: >-
        امنیت سایبری, هکر, هک, بدافزار, باج‌افزار, آنتی‌ویروس, فیشینگ, فایروال, رمزنگاری, آسیب‌پذیری,
        حمله سایبری, حملات سایبری, تروجان, جاسوس‌افزار, تست نفوذ, امنیت اطلاعات, امنیت شبکه, هکرها, نفوذگر,
        بات‌نت, کسپرسکی, پادویش, افتا, مرکز ماهر, پلیس فتا, نشت اطلاعات, رمزگذاری, رمزگشایی, احراز هویت,
        وصله امنیتی, حفره امنیتی, اکسپلویت, ویروس رایانه‌ای, استاکس‌نت, هرزنامه, دیداس, سایبری, هکری,
        ضدویروس, امضای دیجیتال, مهندسی اجتماعی
      de: >-
        it-sicherheit, cybersicherheit, schadsoftware, sicherheitslücke, virenschutz, hacker,
        verschlüsselung, trojaner, firewall, phishing, ransomware, cyberangriff, schwachstelle,
        virenscanner, datenleck, hackerangriff, informationssicherheit, penetrationstest, bsi, kryptografie,
        angreifer, sicherheitsupdate, passwortmanager, botnetz
      fr: >-
        cybersécurité, piratage, antivirus, pare-feu, chiffrement, rançongiciel, hameçonnage, cyberattaque,
        logiciel malveillant, faille, vulnérabilité, anssi
      es: >-
        ciberseguridad, antivirus, cortafuegos, cifrado, ciberataque, vulnerabilidad, seguridad informática,
        hackers, troyano, criptografía, ciberdelincuentes, hackeo
      pt: >-
        cibersegurança, antivírus, criptografia, ataque cibernético, vulnerabilidade,
        segurança da informação, hackers, vazamento de dados, cibercriminosos, firewall, malware,
        ciberataque
      ru: >-
        кибербезопасность, антивирус, хакер, уязвимость, шифрование, вредоносный, троян, фишинг, кибератака,
        взлом, касперский, информационная безопасность
      ar: >-
        الأمن السيبراني, اختراق, قراصنة, تشفير, برمجيات خبيثة, ثغرة, هجوم إلكتروني, أمن المعلومات, هاكر,
        التصيد, جدار الحماية, الفدية
      ja: >-
        サイバー攻撃, 脆弱性, マルウェア, 暗号化, ランサムウェア, ハッカー, 不正アクセス, ウイルス対策,
        ファイアウォール, フィッシング, 情報漏洩, セキュリティ
  artificial-intelligence:
    name: {en: Artificial Intelligence, zh: 人工智能, fa: هوش مصنوعی}
    curlie: [Computers, Science]
    keywords:
      en: >-
        artificial intelligence, machine learning, deep learning, neural network, llm, chatgpt, openai, ai,
        generative, gpt, chatbot, language model, nlp, natural language, computer vision, tensorflow,
        pytorch, keras, scikit-learn, hugging face, anthropic, deepmind, copilot, midjourney,
        stable diffusion, embeddings, fine-tuning, inference, dataset, training data, classifier,
        reinforcement learning, supervised learning, unsupervised, convolutional, backpropagation,
        gradient descent, hyperparameter, overfitting, tensor, pretrained, multimodal, prompt engineering,
        agentic, agi, data science, data mining, speech recognition, image recognition, object detection,
        machine translation, expert system, fuzzy logic, genetic algorithms, knowledge representation,
        pattern recognition, neurips, icml, aaai, kaggle, cuda, mlops, langchain, deepfake, robotics, lstm,
        tokenizer, ai-powered, llms, neural networks, deepseek
      zh: >-
        人工智能, 机器学习, 深度学习, 神经网络, 大模型, 语言模型, 自然语言, 计算机视觉, 生成式, 智能体, 算力, 数据集, 训练集, 强化学习, 卷积, 预训练,
        微调, 多模态, 提示词, 语音识别, 图像识别, 人脸识别, 模式识别, 机器翻译, 知识图谱, 数据挖掘, 专家系统, 遗传算法, 分类器, 聚类, 特征提取, 目标检测,
        损失函数, 梯度下降, 过拟合, 向量, 张量, 聊天机器人, 机器人, 文心一言, 通义千问, 豆包, 科大讯飞, 商汤, 旷视, 智谱, 深度求索, 图灵, 人机交互,
        具身智能, aigc, 支持向量机, 模型训练, 人工智慧, 类神经, 语音辨识, 资料科学
      fa: >-
        هوش مصنوعی, یادگیری ماشین, یادگیری عمیق, شبکه عصبی, چت‌جی‌پی‌تی, چت‌بات, مدل زبانی, پردازش زبان,
        بینایی ماشین, داده‌کاوی, علم داده, پردازش تصویر, تشخیص چهره, تشخیص گفتار, یادگیری تقویتی,
        اوپن‌ای‌آی, جمینای, دیپ‌سیک, پرامپت, دیتاست, کلان‌داده, خوشه‌بندی, الگوریتم ژنتیک, منطق فازی,
        سیستم خبره, رباتیک, ربات, تنسورفلو, پایتورچ, دیپ‌فیک, ترجمه ماشینی, میدجرنی, شبکه‌های عصبی,
        مدل‌های زبانی, دستیار هوشمند, کانولوشن, آلتمن
      de: >-
        künstliche intelligenz, ki, maschinelles lernen, neuronale netze, sprachmodell, chatbot,
        künstlichen intelligenz, trainingsdaten, spracherkennung, bilderkennung, mustererkennung,
        generative, ki-modell, robotik, datensatz, expertensystem, sprachmodelle, dfki, gesichtserkennung,
        ki-gestützt
      fr: >-
        intelligence artificielle, apprentissage automatique, apprentissage profond, réseau de neurones, ia,
        modèle de langage, générative, reconnaissance vocale, chatbot, jeu de données, robotique,
        vision par ordinateur
      es: >-
        inteligencia artificial, aprendizaje automático, aprendizaje profundo, redes neuronales, ia,
        modelo de lenguaje, generativa, reconocimiento facial, chatbot, ciencia de datos, robótica,
        minería de datos
      pt: >-
        inteligência artificial, aprendizado de máquina, aprendizado profundo, redes neurais,
        modelo de linguagem, generativa, reconhecimento facial, chatbot, ciência de dados, robótica,
        mineração de dados, visão computacional
      ru: >-
        искусственный интеллект, нейросеть, машинное обучение, нейронные сети, ии, языковая модель, чат-бот,
        распознавание, датасет, нейросети, компьютерное зрение, искусственного интеллекта
      ar: >-
        الذكاء الاصطناعي, تعلم الآلة, التعلم العميق, الشبكات العصبية, نموذج لغوي, روبوت, التوليدي,
        علم البيانات, التعلم الآلي, روبوت دردشة, ذكاء اصطناعي, الروبوتات
      ja: >-
        人工知能, 機械学習, 深層学習, ディープラーニング, ニューラルネットワーク, 生成ai, 言語モデル,
        自然言語処理, 画像認識, チャットボット, 音声認識, データセット
  mobile:
    name: {en: Phones & Mobile, zh: 手机与移动设备, fa: موبایل}
    curlie: [Computers, Shopping]
    keywords:
      en: >-
        smartphone, iphone, android, ios, ipad, tablet, samsung galaxy, xiaomi, huawei, oneplus,
        oppo, motorola, nokia, blackberry, google pixel, snapdragon, mediatek, qualcomm, 4g, gsm,
        cdma, esim, handset, cell phone, mobile phone, cellular, apple watch, wearable, airpods,
        bluetooth, touchscreen, amoled, mah, battery life, fast charging, wireless charging,
        megapixel, foldable, jailbreak, apk, custom rom, bootloader, siri, icloud, ringtones,
        prepaid, t-mobile, pda, palm os, pocket pc, symbian, windows phone, nfc, phone repair,
        screen protector, smartphones, phones, htc, realme, redmi, mobile apps, ipados, ericsson
      zh: >-
        手机, 智能手机, 安卓, 苹果公司, 平板电脑, 小米, 华为, 三星, 魅族, 诺基亚, 摩托罗拉, 索尼爱立信,
        中兴, 红米, 鸿蒙, 骁龙, 高通, 联发科, 天玑, 旗舰机, 机型, 新机, 折叠屏, 全面屏, 触摸屏,
        像素, 摄像头, 续航, 快充, 待机, 刷机, 越狱, 蓝牙, 短信, 彩信, 彩铃, 小灵通, 移动通信, 双卡,
        直板, 翻盖, 行货, 水货, 手机号, 3g, 5g, 智慧型手机, 行动装置, 中华电信, 远传, 门号,
        手提电话
      fa: >-
        گوشی, موبایل, تلفن همراه, گوشی هوشمند, آیفون, اندروید, سامسونگ, شیائومی, هواوی, نوکیا,
        گلکسی, تبلت, آیپد, اپل, سیم‌کارت, رجیستری, اسنپدراگون, مگاپیکسل, شارژر, بلوتوث, نمایشگر,
        پرچمدار, میان‌رده, تاشو, آنر, ردمی, پوکو, کافه بازار, مایکت, رومینگ, پیامک, نسل پنجم,
        گوشی‌های, اپراتورها, مشترکان, میلی‌آمپر, اپلیکیشن
      de: >-
        smartphone, handy, iphone, android, tablet, sim-karte, akkulaufzeit, prepaid, datenvolumen,
        mobiltelefon, roaming, vodafone, telekom, handyvertrag, klingeltöne, handys, smartphones,
        touchscreen, mobilfunknetz, handyreparatur
      fr: >-
        smartphone, téléphone portable, tablette, carte sim, opérateur, écran tactile,
        bouygues telecom, sfr, smartphones
      es: >-
        smartphone, teléfono móvil, celular, móviles, tableta, tarjeta sim, movistar, prepago,
        celulares, pantalla táctil
      pt: >-
        smartphone, celular, telemóvel, tablet, telefonia, pré-pago, celulares,
        relógio inteligente, smartphones, carregador
      ru: >-
        смартфон, айфон, андроид, планшет, мобильный телефон, сим-карта, сотовый, прошивка, мтс,
        смартфоны
      ar: >-
        هاتف ذكي, آيفون, أندرويد, سامسونج, هواوي, شاومي, الهواتف, جوال, موبايل, جالاكسي,
        الهواتف الذكية
      ja: >-
        スマホ, スマートフォン, 携帯電話, タブレット, アンドロイド, 機種変更, 端末, ソフトバンク, 機種
  system-administration:
    name: {en: System Administration, zh: 系统运维, fa: مدیریت سیستم و شبکه}
    curlie: [Computers, Business]
    keywords:
      en: >-
        sysadmin, linux, server, docker, devops, debian, ubuntu, centos, red hat, fedora, freebsd,
        openbsd, netbsd, solaris, unix, kernel, bash, sudo, ssh, systemd, cron, daemon, nginx,
        apache, ansible, terraform, jenkins, vmware, virtualization, hypervisor, kvm, proxmox,
        hyper-v, openstack, active directory, ldap, dhcp, dns, tcp, vlan, subnet, router, cisco,
        ccna, bgp, snmp, nagios, zabbix, prometheus, grafana, load balancer, failover, cluster,
        disaster recovery, nfs, samba, zfs, filesystem, partition, iptables, powershell,
        windows server, postfix, managed services, it support, helpdesk, deployment, config,
        localhost, chmod, apt-get, rpm, distro, syslog, virtual machine, command line,
        network administrator, it infrastructure
      zh: >-
        运维, 服务器, 系统管理员, 网管, 虚拟化, 虚拟机, 容器, 集群, 负载均衡, 高可用, 配置文件, 命令行,
        内核, 端口, 路由器, 交换机, 局域网, 以太网, 网关, 子网, 路由, 备份, 容灾, 磁盘, 分区, 挂载,
        文件系统, 镜像, 思科, 红帽, 发行版, 主从, 宕机, 重启, 防火墙, 代理服务器, 域控, 活动目录,
        网络管理, 存储, 系统集成, 综合布线, 守护进程, 伺服器, 维运, 丛集, 磁碟, 资料库, 区域网路
      fa: >-
        لینوکس, سرور, مدیر شبکه, مجازی‌سازی, داکر, کوبرنتیز, دواپس, سیسکو, میکروتیک, روتر, سوئیچ,
        اکتیو دایرکتوری, ویندوز سرور, اوبونتو, دبیان, کانفیگ, پیکربندی, پشتیبان‌گیری, بکاپ,
        مانیتورینگ, ماشین مجازی, خط فرمان, کرنل, پارتیشن, کلاستر, پشتیبانی شبکه,
        شبکه‌های کامپیوتری, پسیو, ابر آروان, سرورها, آی‌پی, مسیریابی, ذخیره‌ساز, توزیع لینوکس
      de: >-
        systemadministration, administrator, server, virtualisierung, datensicherung,
        netzwerktechnik, linux, kernel, konfiguration, dateisystem, partition, router,
        it-infrastruktur, it-service, systemhaus, fernwartung, kommandozeile, backup,
        virtuelle maschine, it-support, netzwerkadministration, paketverwaltung, hochverfügbarkeit
      fr: >-
        administration système, serveur, virtualisation, sauvegarde, routeur, noyau linux,
        ligne de commande, machine virtuelle, système de fichiers, datacenter, réseau informatique
      es: >-
        administración de sistemas, servidor, virtualización, copia de seguridad, enrutador,
        línea de comandos, máquina virtual, servidores, partición, soporte informático,
        cableado estructurado
      pt: >-
        administração de sistemas, servidor, virtualização, backup, roteador, linha de comando,
        máquina virtual, servidores, partição, infraestrutura de ti, cabeamento, redes de computadores
      ru: >-
        системный администратор, сервер, виртуализация, резервное копирование, маршрутизатор,
        командная строка, виртуальная машина, администрирование, дистрибутив, кластер, коммутатор, цод
      ar: >-
        لينكس, خادم, سيرفر, إدارة الشبكات, راوتر, نسخ احتياطي, سطر الأوامر, سيسكو, خوادم, أوبونتو
      ja: >-
        サーバー, 仮想化, バックアップ, ルーター, カーネル, コマンド, 仮想マシン, 運用管理, コンテナ,
        設定ファイル, デプロイ
  telecoms:
    name: {en: Telecoms, zh: 电信, fa: مخابرات}
    curlie: [Computers, Business]
    keywords:
      en: >-
        telecommunications, telecom, broadband, isp, internet provider, voip, fiber optic,
        fiber internet, 5g, lte, wireless carrier, mobile network, dsl, sip trunking, pbx,
        unified communications, phone service, internet access, mbps, roaming, sim card, data plan,
        cable tv, satellite internet, network operator, cell tower, sd-wan, dial-up, verizon,
        vodafone, fcc, telephony
      zh: >-
        电信, 运营商, 宽带, 中国移动, 中国联通, 中国电信, 光纤, 基站, 通信网络, 资费, 流量套餐, 漫游,
        话费, 通信设备, 固话, 光通信, 手机卡
      fa: >-
        مخابرات, اپراتور, ایرانسل, همراه اول, رایتل, سیم کارت, فیبر نوری, اینترنت پرسرعت,
        بسته اینترنت, پهنای باند, تلفن ثابت, سانترال, رگولاتوری
      de: >-
        Telekommunikation, Mobilfunk, Glasfaser, Breitband, Handytarif, Festnetz, Telefonanlage,
        Netzbetreiber
      fr: >-
        télécoms, fibre optique, forfait mobile, haut débit, téléphonie
      es: >-
        telecomunicaciones, fibra óptica, banda ancha, telefonía, tarifa móvil
      pt: >-
        telecomunicações, banda larga, operadora, fibra óptica, anatel
      ru: >-
        оператор связи, провайдер, телефония, роуминг, мегафон, билайн
      ar: >-
        الاتصالات, الألياف الضوئية, باقات الإنترنت, الجيل الخامس
      ja: >-
        通信事業者, 光回線, 格安sim, プロバイダ, ドコモ
  consumer-electronics:
    name: {en: Consumer electronics, zh: 消费电子, fa: لوازم الکترونیکی}
    curlie: [Computers, Shopping]
    keywords:
      en: >-
        consumer electronics, headphones, earbuds, speakers, soundbar, smart tv, oled,
        home theater, hi-fi, amplifier, subwoofer, turntable, smartwatch, wearables,
        fitness tracker, gadgets, projector, camcorder, action camera, bluetooth speaker,
        noise cancelling, hdmi, blu-ray player, e-reader, smart home, drone, power bank,
        audiophile, remote control, digital camera, vr headset
      zh: >-
        消费电子, 耳机, 音箱, 音响, 智能电视, 液晶电视, 智能手表, 手环, 投影仪, 数码产品, 数码相机,
        蓝牙耳机, 家庭影院, 可穿戴, 智能家居, 充电宝, 功放, 机顶盒, 降噪
      fa: >-
        هدفون, هندزفری, اسپیکر, ساعت هوشمند, تلویزیون هوشمند, گجت, پاوربانک, ویدئو پروژکتور,
        سینمای خانگی, ساندبار, مچ بند هوشمند, صوتی و تصویری
      de: >-
        Unterhaltungselektronik, Kopfhörer, Lautsprecher, Fernseher, Smartwatch, Heimkino, Beamer,
        Verstärker
      fr: >-
        casque audio, écouteurs, téléviseur, montre connectée, vidéoprojecteur
      es: >-
        auriculares, altavoces, televisor, reloj inteligente, proyector
      pt: >-
        fone de ouvido, caixa de som, eletrônicos, projetor
      ru: >-
        наушники, телевизор, умные часы, гаджеты, проектор
      ar: >-
        سماعات, ساعة ذكية, تلفاز, أجهزة إلكترونية
      ja: >-
        イヤホン, ヘッドホン, スピーカー, スマートウォッチ, オーディオ
  cloud-databases:
    name: {en: Cloud and databases, zh: 云计算与数据库, fa: رایانش ابری و پایگاه داده}
    curlie: [Computers, Business]
    keywords:
      en: >-
        cloud computing, database, databases, web hosting, hosting, data center, colocation, aws,
        azure, google cloud, sql, mysql, postgresql, mongodb, nosql, data warehouse, cloud storage,
        vps, dedicated servers, serverless, kubernetes, cloud migration, iaas, cpanel,
        reseller hosting, cdn, oracle database, redis, etl, data lake, uptime, hybrid cloud,
        snowflake, sql server
      zh: >-
        云计算, 数据库, 云服务器, 数据中心, 虚拟主机, 阿里云, 腾讯云, 云存储, 服务器托管, 服务器租用,
        数据仓库, 公有云, 私有云, 云原生, 机房, 云平台, 主机空间
      fa: >-
        رایانش ابری, پایگاه داده, دیتابیس, هاست, سرور مجازی, سرور اختصاصی, میزبانی وب, دیتاسنتر,
        مرکز داده, فضای ابری, هاستینگ, سرور ابری
      de: >-
        Datenbank, Datenbanken, Rechenzentrum, Webhosting, Webspace, Cloudspeicher
      fr: >-
        base de données, hébergement web, serveur dédié, infogérance
      es: >-
        base de datos, alojamiento web, centro de datos, servidores dedicados
      pt: >-
        banco de dados, hospedagem de sites, computação em nuvem
      ru: >-
        база данных, хостинг, облачные, субд, выделенный сервер
      ar: >-
        قواعد البيانات, الحوسبة السحابية, استضافة, مركز بيانات
      ja: >-
        データベース, クラウド, レンタルサーバー, データセンター
  web-design:
    name: {en: Web design, zh: 网站建设, fa: طراحی وب}
    curlie: [Computers, Business]
    keywords:
      en: >-
        web design, web development, website design, web designer, website builder, wordpress,
        wordpress theme, responsive design, drupal, joomla, cms, html, css, landing page,
        web agency, website templates, woocommerce, magento, ecommerce website, elementor, webflow,
        squarespace, wix, front-end, web developer, website redesign, ux design, xhtml,
        web standards, bootstrap
      zh: >-
        网站建设, 网页设计, 建站, 网站制作, 网站设计, 网站开发, 网站模板, 响应式, 网站改版, 小程序开发,
        自助建站, 企业网站, 前端开发
      fa: >-
        طراحی سایت, طراحی وب, وردپرس, قالب وردپرس, افزونه وردپرس, سایت ساز, طراحی فروشگاه اینترنتی,
        ووکامرس, جوملا, ریسپانسیو, طراحی وب سایت, المنتور
      de: >-
        Webdesign, Webentwicklung, Internetagentur, Webagentur, Homepage erstellen, Typo3,
        Webdesigner
      fr: >-
        création de site, agence web, développement web, site vitrine
      es: >-
        diseño web, desarrollo web, páginas web, plantillas web
      pt: >-
        criação de sites, desenvolvimento web, loja virtual
      ru: >-
        создание сайтов, разработка сайтов, веб-дизайн, верстка, битрикс
      ar: >-
        تصميم مواقع, تطوير المواقع, ووردبريس, قوالب
      ja: >-
        ホームページ制作, ウェブデザイン, ワードプレス, サイト制作
