name: {en: Science, zh: 科学, fa: علم}
curlie: [Science, Reference]
keywords:
  en: >-
    science, scientific, scientists, scientist, researchers, research, laboratory, lab,
    experiment, experimental, hypothesis, peer-reviewed, postdoc, postdoctoral, research group,
    preprint, arxiv, doi, symposium, abstracts, nsf, principal investigator, academy of sciences,
    nobel, theory, theoretical, findings, interdisciplinary, measurements, specimens, colloquium,
    max planck, elsevier, springer, et al, research institute, phenomena, research interests,
    research projects, research center, research centre, research areas, graduate students,
    professor, emeritus, seminar, seminars, journal, journals, papers, abstract, manuscript,
    citation, dissertation, conference, workshop, methodology, empirical, analysis, analyses,
    analytical, quantitative, dataset, observations, observed, samples, sample, specimen,
    simulations, modelling, modeling, dynamics, mechanisms, properties, phenomenon, parameters,
    equilibrium, diffusion, spectra, spectrum, spectral, radiation, magnetic, vacuum, cryogenic,
    microscope, microscopes, sensor, detector, detectors, instrument, instruments,
    instrumentation, calibration, analyzer, analyzers, laboratory equipment, labware, glassware,
    pipette, centrifuge, incubator, spectrophotometer, thermometer, precision, mechanics, fluid,
    technology transfer, innovation, natural history, naturalist, habitat, habitats, populations,
    taxa, taxon, subspecies, genera, anatomy, cellular, cells, tissue, membrane, peptide,
    peptides, lipid, metabolism, metabolic, pathway, pathways, kinase, mutant, mutants, yeast,
    mice, cloning, plasmid, monoclonal, elisa, recombinant, genotype, phenotype, pathogen,
    pathogens, parasite, parasitology, virology, toxicology, biophysics, biomedical,
    life sciences, marine biology, plankton, geologic, telescopes, celestial,
    economics department, psycholinguistics, social science, scholars, scholarly, study finds,
    new study, the study, the researchers, the findings, study's, co-author, lead author,
    published in, the journal, nature communications, pnas, biologists, geologists,
    paleontologists, million years
  zh: >-
    科学, 科学家, 科研, 研究人员, 实验室, 实验, 中科院, 科学院, 院士, 研究所, 课题组, 科普, 学术, 论文, 研究员, 自然科学, 诺贝尔奖, 研究成果, 重点实验室,
    基础研究, 科技部, 科协, 学报, 博士后, 假说, 研究团队, 科学技术, 研究方向, 学术会议, 中研院, 国科会, 观测, 科学界, 科技奖, 基金委, 研究发现, 研究表明,
    科技, 发现, 探测, 航天, 卫星, 火箭, 人类, 期刊, 发表, 教授, 理论, 机制, 样品, 模拟, 参数, 研究院, 试验, 仪器, 测量, 测定, 浓度, 密度, 气体,
    液体, 辐射, 物体, 研究结果, 这项研究, 研究小组, 科学杂志, 太阳, 太空总署, 研究显示, 气象署, 天问, 实验结果,
    测出, 观测到, 推导, 假设, 定律, 常数, 系数, 变量, 函数, 几何学, 非线性, 建模, 抽样, 样本, 机理, 制备, 溶解,
    吸附, 水解, 降解, 电离, 衍射, 共振, 耦合, 衰变, 聚变, 裂变, 电荷, 电场, 声波, 光波, 射线, 可见光, 紫外, 红外,
    放射性, 微粒, 氢气, 氮气, 甲烷, 二氧化碳, 硝酸, 盐酸, 基团, 抗原, 宿主, 性状, 变异, 群落, 白垩纪, 侏罗纪,
    达尔文, 霍金, 伽利略, 岩浆, 熔岩, 震源, 震中, 余震, 冰层, 极光, 环流, 季风, 变暖, 星体, 星团, 水星, 近地,
    载人
  fa: >-
    علم, علمی, دانشمندان, دانشمند, پژوهشگران, محققان, پژوهش, پژوهشی, آزمایشگاه, پژوهشگاه,
    پژوهشکده, تحقیقات, تحقیقاتی, مقاله علمی, فرضیه, نظریه, نوبل, علوم پایه, فناوری, دانش‌بنیان,
    معاونت علمی, نخبگان, فصلنامه, آزمایشگاهی, انجمن علمی, نیچر, محقق, پژوهشگر, محققان دانشگاه,
    محققان کشور, این مطالعه, این تحقیق, این پژوهش, مطالعات, یافته‌ها, یافته‌های, نتایج این,
    آزمایش, آزمایش‌ها, آزمایشات, مجله, منتشر شده, مجری طرح, طرح تحقیقاتی, نانومتر, نانوکامپوزیت,
    فناور, فناورانه, فناوران, فناوری‌های, نوآوری, نوآورانه, علم و فناوری, پارک علم, مرکز رشد,
    تجاری‌سازی, بومی‌سازی, ابداع, مخترعان, ثبت اختراع, جهاد دانشگاهی, دانشگاه صنعتی, هیات علمی,
    مقالات, تولید علم, بنیاد ملی, فضانوردان, سازمان فضایی, ماهواره, ماهواره‌ها, پرتاب, خورشید,
    منظومه, ستارگان, رصد, شهاب, کیهان, حسگرها, پلیمر, روبات, سلول‌های, مولکول‌های, ژن‌ها,
    نمونه‌های, ساینس, انگجت, گیزمگ, نیواطلس, تغییرات اقلیمی, گرمایش, دانشمندان می‌گویند, مدار
  de: >-
    Wissenschaft, Forschung, Forscher, Wissenschaftler, wissenschaftlich, Experiment, Studie,
    Arbeitsgruppe, Publikationen, Forschungsprojekt, Max-Planck-Institut, Helmholtz, Leibniz,
    DFG, Naturwissenschaft, Nobelpreis, Grundlagenforschung, Kolloquium, Forschende,
    Forschungsgruppe, Forscherteam, Forscherinnen, Wissenschafter, Wissenschaftlerinnen,
    Fachblatt, Fachmagazin, Fachjournal, Fachzeitschrift, Studienautoren, Erstautor,
    Erkenntnisse, Untersuchungen, Experimente, Messungen, Analysen, Proben, Entdeckung,
    entdeckten, herausgefunden, nachgewiesen, Institut, Lehrstuhl, Paläontologen, Geologen,
    Saurier, Neandertaler, Ausgrabungen, Funde, Überreste, Millionen Jahren, Arten, Spezies,
    Lebewesen, Erwärmung, Atmosphäre, Sonde, Raumfahrt, Raumstation, Astronauten
  fr: >-
    science, scientifique, chercheurs, laboratoire, cnrs, sciences, découverte, hypothèse,
    colloque, expérimental, unité de recherche, doctorants
  es: >-
    ciencia, científico, científicos, investigadores, laboratorio, investigación, experimento,
    csic, descubrimiento, hipótesis, conicet
  pt: >-
    ciência, científico, cientistas, pesquisadores, laboratório, experimento, cnpq, fapesp,
    descoberta, hipótese, investigadores
  ru: >-
    наука, научный, ученые, исследователи, лаборатория, эксперимент, ран, исследования,
    гипотеза, открытие, академик, нии
  ar: >-
    العلوم, علماء, الباحثون, مختبر, البحث العلمي, اكتشاف, علمية, نظرية, أبحاث, باحثين, نوبل
  ja: >-
    科学, 研究, 研究者, 実験, 研究室, 論文, 学会, 研究所, 科学者, 理研, ノーベル賞, 解明
children:
  biology:
    name: {en: Biology, zh: 生物学, fa: زیست‌شناسی}
    keywords:
      en: >-
        biology, biological, biologist, genome, genomics, gene, genes, genetics, dna, rna,
        protein, proteins, molecular, cell biology, evolution, evolutionary, species, organism,
        organisms, microbiology, bacteria, microbial, biochemistry, biotechnology, bioinformatics,
        neuroscience, neurons, enzyme, chromosome, mutation, sequencing, crispr, stem cells,
        botany, botanical, zoology, entomology, taxonomy, phylogeny, phylogenetic, genus,
        herbarium, fungi, mycology, physiology, ecology, embryo, mitochondria, antibody,
        antibodies, assay, pcr, proteomics, receptor, transcription, gene expression, drosophila,
        arabidopsis, invertebrates, larvae, algae, lichens, microscopy, immunology, in vitro,
        flora, beetles
      zh: >-
        生物学, 生物, 基因, 基因组, 细胞, 蛋白质, 蛋白, 遗传, 进化, 演化, 物种, 微生物, 细菌, 分子生物学, 生命科学, 生物技术, 干细胞, 克隆, 染色体,
        突变, 测序, 基因编辑, 转基因, 酶, 神经元, 神经科学, 植物学, 动物学, 昆虫, 真菌, 胚胎, 线粒体, 抗体, 受体, 转录, 生物化学, 生物学家, 新种,
        标本, 分类学, 菌株, 小鼠, 核酸, 藻类, 光合作用, 果蝇, 种群
      fa: >-
        زیست‌شناسی, زیستی, ژن, ژنتیک, ژنوم, سلول, سلولی, سلول‌های بنیادی, پروتئین, مولکولی,
        باکتری, میکروبیولوژی, بیوتکنولوژی, زیست‌فناوری, تکامل, فرگشت, آنزیم, کروموزوم, جهش ژنتیکی,
        دی‌ان‌ای, گیاه‌شناسی, جانورشناسی, حشره‌شناسی, بیوشیمی, نورون, علوم اعصاب, رویان,
        توالی‌یابی, جانداران, میکروب, فیزیولوژی, بیوانفورماتیک, تراریخته, جلبک, موش‌ها
      de: >-
        Biologie, Gene, Genetik, Genom, Zellen, Proteine, Evolution, Mikrobiologie, Bakterien,
        Biochemie, Botanik, Zoologie, Biotechnologie, Organismen, Erbgut, Enzyme, Stammzellen,
        Molekularbiologie, Biologen, Gattung, Neurobiologie
      fr: >-
        biologie, gène, génétique, génome, cellules, protéines, bactéries, botanique, espèces,
        microbiologie, adn, moléculaire
      es: >-
        biología, genes, genética, genoma, células, proteínas, bacterias, botánica, especies,
        microbiología, adn, biotecnología
      pt: >-
        biologia, genes, genética, genoma, células, proteínas, bactérias, botânica, espécies,
        microbiologia, biotecnologia
      ru: >-
        биология, ген, генетика, геном, клетки, днк, бактерии, эволюция, ботаника, микробиология,
        биологи, фермент
      ar: >-
        علم الأحياء, جينات, الوراثة, الجينوم, خلايا, بكتيريا, الحمض النووي, بيولوجيا, إنزيم,
        الخلايا الجذعية
      ja: >-
        生物学, 遺伝子, ゲノム, 細胞, タンパク質, 進化, 微生物, 酵素, 生命科学, 分子生物学, 染色体
  chemistry:
    name: {en: Chemistry, zh: 化学, fa: شیمی}
    keywords:
      en: >-
        chemistry, chemist, chemists, molecule, molecules, organic chemistry, inorganic,
        synthesis, catalysis, catalyst, catalytic, compounds, periodic table, spectroscopy,
        chromatography, hplc, nmr, mass spectrometry, electrochemistry, electrochemical,
        crystallography, ligand, ligands, ions, oxidation, redox, titration, reagent, reagents,
        solvent, isotope, covalent, stoichiometry, molar, analytical chemistry, supramolecular,
        organometallic, polymerization, chiral, aqueous, acid, benzene, iupac, chem,
        photochemistry, kinetics, atoms, hydroxide, alkene, spectrometer, biochemical,
        physical chemistry, chemical reaction, chemical bonding, molecular structure,
        enantioselective, aromatic, amine, ester, ketone, aldehyde, anion, cation, electrolyte,
        orbitals, x-ray diffraction, ftir, angew, jacs
      zh: >-
        化学, 分子, 有机化学, 无机化学, 分析化学, 物理化学, 催化, 催化剂, 化合物, 化学反应, 周期表, 离子, 氧化, 溶液, 试剂, 色谱, 质谱, 光谱, 电化学,
        配体, 晶体, 滴定, 化学键, 摩尔, 高分子, 同位素, 化学家, 溶剂, 官能团, 手性, 超分子, 化学式, 酸碱, 有机物, 共价键, 反应物, 电解, 化学系,
        化学学院, 有机合成, 配位, 烯烃, 芳香, 电极, 电解质, 化学实验, 分子筛, 光催化, 核磁, 还原剂
      fa: >-
        شیمی, شیمیدان, شیمی آلی, شیمی معدنی, شیمی تجزیه, مولکول, کاتالیزور, کاتالیست, سنتز,
        واکنش شیمیایی, جدول تناوبی, یون, اکسیداسیون, طیف‌سنجی, کروماتوگرافی, الکتروشیمی,
        تیتراسیون, ایزوتوپ, اسید, ترکیبات, نانوذرات, لیگاند, کووالانسی, استوکیومتری, مولکول‌ها,
        هیدروژن, دانشکده شیمی, شیمی فیزیک, پیوند شیمیایی, الکترولیت, الکترود, غلظت, اوربیتال,
        آلکان, هیدروکربن, کاتیون, آنیون, فرمول شیمیایی, مندلیف
      de: >-
        Chemie, Chemiker, Moleküle, Synthese, Katalyse, Katalysator, Periodensystem, anorganische,
        organische, Spektroskopie, Chromatographie, Ionen, Oxidation, Säure, Elektrochemie,
        Analytik, Reagenzien
      fr: >-
        chimie, chimiste, molécule, molécules, catalyse, synthèse organique, spectroscopie, ions,
        oxydation, tableau périodique
      es: >-
        química, químico, molécula, moléculas, catálisis, tabla periódica, iones, oxidación,
        espectroscopia, cromatografía
      pt: >-
        química, químico, molécula, moléculas, catálise, tabela periódica, íons, oxidação,
        espectroscopia, cromatografia
      ru: >-
        химия, химик, молекула, катализ, синтез, реагенты, ионы, окисление, спектроскопия,
        хроматография, менделеева
      ar: >-
        الكيمياء, كيمياء, جزيئات, تفاعل كيميائي, الجدول الدوري, أيونات, أكسدة, مركبات عضوية
      ja: >-
        化学, 分子, 触媒, 有機化学, 合成, 化合物, 元素, イオン, 周期表, 錯体, 試薬
  physics:
    name: {en: Physics, zh: 物理学, fa: فیزیک}
    keywords:
      en: >-
        physics, physicist, physicists, quantum, particle, particles, relativity, einstein, cern,
        collider, lhc, higgs, boson, neutrino, quark, photon, photons, electron, electrons,
        neutron, proton, hadron, optics, photonics, laser, plasma, superconductivity,
        superconducting, condensed matter, thermodynamics, electromagnetic, magnetism,
        magnetic field, entanglement, qubit, string theory, spacetime, gravitation, accelerator,
        synchrotron, nuclear physics, fusion, fermilab, antimatter, scattering, wavelength,
        entropy, schrodinger, hamiltonian, phys, ultracold, acoustics, fluid dynamics,
        classical mechanics, quantum mechanics, quantum field, theoretical physics,
        particle physics, high energy, standard model, gravitational waves, muon, fermions,
        spintronics, semiconductor physics, bose-einstein, wave function, feynman, newton's,
        beamline, tokamak
      zh: >-
        物理, 物理学, 量子, 粒子, 相对论, 爱因斯坦, 物理学家, 光子, 中子, 质子, 中微子, 夸克, 对撞机, 加速器, 超导, 凝聚态, 光学, 激光, 等离子体,
        热力学, 电磁, 磁场, 力学, 量子力学, 量子纠缠, 核聚变, 原子, 原子核, 引力, 反物质, 希格斯, 波长, 自旋, 高能物理, 理论物理, 牛顿, 杨振宁, 散射,
        动量, 声学, 拓扑
      fa: >-
        فیزیک, فیزیکدان, فیزیکدانان, کوانتوم, کوانتومی, ذرات, نسبیت, اینشتین, انیشتین, فوتون,
        الکترون, نوترون, پروتون, نوترینو, شتاب‌دهنده, سرن, ابررسانا, اپتیک, فوتونیک, لیزر, پلاسما,
        ترمودینامیک, الکترومغناطیس, میدان مغناطیسی, گرانش, همجوشی, اتم, هیگز, ماده چگال, طول موج,
        نیوتن, مکانیک کوانتومی, فیزیک نظری, فیزیک هسته‌ای, ذرات بنیادی, درهم‌تنیدگی, کوارک,
        پادماده, نظریه ریسمان, فضازمان, آنتروپی, تکانه, هاوکینگ
      de: >-
        Physik, Physiker, Quanten, Quantenphysik, Teilchen, Teilchenphysik, Relativitätstheorie,
        Elektronen, Photonen, Optik, Laser, Supraleitung, Thermodynamik, Magnetfeld, Kernfusion,
        DESY, Quantenmechanik, Festkörperphysik, Atome
      fr: >-
        physicien, quantique, particules, relativité, électrons, photons, optique,
        thermodynamique, physique théorique, supraconductivité
      es: >-
        física, cuántica, partículas, relatividad, electrones, fotones, termodinámica, acelerador,
        bosón, física teórica
      pt: >-
        física, quântica, partículas, relatividade, elétrons, fótons, termodinâmica, acelerador,
        bóson
      ru: >-
        физика, физики, квантовый, квантовая, частицы, коллайдер, электрон, фотон, плазма,
        термодинамика, относительности
      ar: >-
        الفيزياء, فيزياء, ميكانيكا الكم, الجسيمات, النسبية, أينشتاين, إلكترونات, فوتون, الجاذبية
      ja: >-
        物理, 物理学, 量子, 素粒子, 相対性理論, 加速器, 超伝導, 光子, ニュートリノ, 物性, プラズマ
  astronomy:
    name: {en: Astronomy, zh: 天文学, fa: نجوم}
    keywords:
      en: >-
        astronomy, astronomer, astronomers, astronomical, telescope, observatory, galaxy, galaxies,
        planet, planets, exoplanet, solar system, mars, jupiter, saturn, moon, lunar, asteroid,
        comet, meteor, meteorite, nebula, supernova, black hole, cosmology, astrophysics, cosmic,
        universe, hubble, webb, eclipse, orbit, milky way, light-years, dark matter, planetarium,
        stargazing, astrophotography, constellation, stellar, pulsar, big bang, planetary,
        interstellar, jpl, messier, ngc, night sky
      zh: >-
        天文, 天文学, 天文学家, 望远镜, 天文台, 宇宙, 星系, 银河系, 恒星, 行星, 太阳系, 火星, 木星,
        土星, 月球, 小行星, 彗星, 流星雨, 陨石, 星云, 超新星, 黑洞, 暗物质, 光年, 日食, 月食, 太空,
        探测器, 哈勃, 天体, 宇航局, 轨道, 登月, 太空人, 外星, 引力波, 天象, 冥王星
      fa: >-
        نجوم, ستاره‌شناسی, اخترشناسان, ستاره‌شناسان, تلسکوپ, رصدخانه, کهکشان, سیاره, سیارات,
        منظومه شمسی, مریخ, زحل, سیارک, دنباله‌دار, شهاب‌سنگ, بارش شهابی, سحابی, ابرنواختر,
        سیاهچاله, سیاه‌چاله, کیهان‌شناسی, اخترفیزیک, خورشیدگرفتگی, ماه‌گرفتگی, سال نوری, هابل,
        جیمز وب, راه شیری, فضایی, فراخورشیدی, ماده تاریک
      de: >-
        Astronomie, Sternwarte, Teleskop, Galaxie, Planeten, Sonnensystem, Weltall, Weltraum,
        Universum, Mond, Mars, Asteroid, Komet, Astronomen, Milchstraße, Planetarium,
        Sonnenfinsternis, Astrophysik, Lichtjahre
      fr: >-
        astronomie, télescope, galaxie, planète, observatoire, astéroïde, comète, système solaire,
        trou noir, nébuleuse
      es: >-
        astronomía, telescopio, galaxia, planetas, observatorio, asteroide, cometa, sistema solar,
        agujero negro, marte
      pt: >-
        astronomia, telescópio, galáxia, planetas, observatório, asteroide, cometa, sistema solar,
        buraco negro, marte
      ru: >-
        астрономия, телескоп, галактика, планета, космос, обсерватория, астероид, комета, марс,
        вселенная, астрономы
      ar: >-
        الفلك, تلسكوب, مجرة, كوكب, الفضاء, ناسا, المريخ, كويكب, مذنب, ثقب أسود, كسوف
      ja: >-
        天文, 宇宙, 望遠鏡, 銀河, 惑星, 天体, 小惑星, 彗星, ブラックホール, 天文台, 火星, 探査機, 星雲
  mathematics:
    name: {en: Mathematics, zh: 数学, fa: ریاضیات}
    keywords:
      en: >-
        mathematics, mathematical, math, maths, mathematician, theorem, algebra, algebraic,
        geometry, calculus, topology, equation, equations, differential equations, number theory,
        combinatorics, probability, statistics, statistical, lemma, conjecture, polynomial,
        integer, integers, prime numbers, matrices, linear algebra, integral, manifold, manifolds,
        graph theory, set theory, stochastic, bayesian, numerical analysis, trigonometry,
        arithmetic, fractal, eigenvalues, euler, riemann, fourier, hilbert, axiom, vector space,
        regression, fields medal, logarithm, fractions, quadratic, cohomology, proofs, corollary,
        homology, homotopy, group theory, lie algebras, functional analysis, pde,
        dynamical systems, discrete mathematics, applied mathematics, markov, asymptotic, polygon,
        pythagorean, fibonacci, gauss, banach, operations research
      zh: >-
        数学, 数学家, 定理, 代数, 微积分, 拓扑, 方程, 微分方程, 数论, 概率论, 统计学, 矩阵, 线性代数, 多项式, 素数, 质数, 猜想, 微分, 导数, 不等式,
        数列, 向量, 图论, 组合数学, 三角函数, 圆周率, 整数, 数学建模, 运筹学, 欧拉, 黎曼, 丘成桐, 华罗庚, 菲尔兹奖, 公理, 流形, 求解, 引理, 数学系,
        应用数学, 泛函, 偏微分, 群论, 方程组, 实数, 有理数, 椭圆, 抛物线, 三角形, 高斯, 数理统计
      fa: >-
        ریاضی, ریاضیات, ریاضیدان, جبر, هندسه, حسابان, انتگرال, مشتق, معادله, معادلات, دیفرانسیل,
        توپولوژی, نظریه اعداد, آمار و احتمال, ماتریس, چندجمله‌ای, اعداد اول, مثلثات, لگاریتم,
        ترکیبیات, نظریه گراف, آنالیز عددی, میرزاخانی, جبر خطی, فیثاغورس, رگرسیون, مدال فیلدز,
        اعداد حقیقی, نامساوی, مثلث, ریاضی‌دان, ریاضیات گسسته, آنالیز ریاضی, خوارزمی,
        خانه ریاضیات
      de: >-
        Mathematik, Mathematiker, Algebra, Geometrie, Analysis I, Gleichung, Gleichungen,
        Stochastik, Topologie, Zahlentheorie, Primzahlen, Numerik, Differentialgleichungen,
        Wahrscheinlichkeit, mathematische, Mathe
      fr: >-
        mathématiques, théorème, algèbre, géométrie, équation, probabilités, topologie,
        mathématicien, polynôme, maths
      es: >-
        matemáticas, teorema, álgebra, geometría, ecuaciones, probabilidad, topología, matemático,
        polinomio, cálculo
      pt: >-
        matemática, teorema, álgebra, geometria, equações, probabilidade, topologia, matemático,
        polinômio, cálculo
      ru: >-
        математика, теорема, алгебра, геометрия, уравнение, уравнения, интеграл, топология,
        математик, многочлен
      ar: >-
        الرياضيات, مبرهنة, الجبر, معادلات, التفاضل, التكامل, الاحتمالات, الأعداد الأولية
      ja: >-
        数学, 定理, 代数, 幾何, 方程式, 微分, 積分, 確率, 素数, 統計学, 数理
  earth-environment:
    name: {en: Earth and environment, zh: 地球与环境, fa: زمین و محیط زیست}
    curlie: [Science, Society]
    keywords:
      en: >-
        geology, geological, climate, climate change, environmental, environment, ecosystem,
        ecosystems, biodiversity, earthquake, seismic, volcano, volcanic, meteorology,
        atmospheric, oceanography, glacier, hydrology, groundwater, sediment, geophysics,
        geoscience, tectonic, paleontology, fossil, fossils, dinosaur, mineralogy, global warming,
        greenhouse gas, emissions, pollution, air quality, water quality, conservation, wetlands,
        watershed, recycling, sustainability, ipcc, noaa, usgs, epa, arctic, antarctic, sea level,
        ozone, deforestation, drought, precipitation, hurricane, weather, remote sensing, gis,
        erosion, coral, ecological, microplastics, permafrost
      zh: >-
        地质, 气候, 气候变化, 环保, 环境保护, 生态, 生态环境, 生态系统, 地震, 火山, 气象, 海洋, 大气, 冰川, 水文, 地下水, 地球, 化石, 恐龙, 古生物,
        岩石, 全球变暖, 温室气体, 碳排放, 污染, 空气质量, 水质, 湿地, 生物多样性, 南极, 北极, 海平面, 臭氧, 遥感, 台风, 降水, 气象台, 地壳, 震级,
        雾霾, 污水, 减排, 科考, 暖化, 垃圾分类, 荒漠化, 地层, 厄尔尼诺
      fa: >-
        محیط زیست, زیست‌محیطی, زمین‌شناسی, اقلیم, تغییر اقلیم, گرمایش زمین, زلزله, زمین‌لرزه,
        گسل, آتشفشان, هواشناسی, اقیانوس, اقیانوس‌شناسی, آلودگی هوا, آلودگی, تالاب, اکوسیستم,
        تنوع زیستی, خشکسالی, ریزگرد, فرونشست, آب‌های زیرزمینی, گلخانه‌ای, فسیل, دایناسور,
        ژئوفیزیک, لرزه‌نگاری, پسماند, بازیافت, دریاچه ارومیه, بارش, سنجش از دور, فرسایش, آلاینده,
        ریشتر
      de: >-
        Geologie, Klima, Klimawandel, Umwelt, Umweltschutz, Naturschutz, Ökosystem, Erdbeben,
        Vulkan, Meteorologie, Gletscher, Grundwasser, Fossilien, Biodiversität, Klimaschutz,
        Geowissenschaften, Erderwärmung, Treibhausgase, Artenvielfalt, Wetter, Dinosaurier, Ozean
      fr: >-
        géologie, climat, climatique, environnement, biodiversité, séisme, volcan, météorologie,
        pollution, écosystème, fossiles, réchauffement
      es: >-
        geología, cambio climático, medio ambiente, biodiversidad, terremoto, volcán,
        meteorología, contaminación, ecosistema, fósiles, ambiental
      pt: >-
        geologia, mudanças climáticas, meio ambiente, biodiversidade, terremoto, vulcão,
        meteorologia, poluição, ecossistema, desmatamento, ambiental
      ru: >-
        геология, климат, экология, землетрясение, вулкан, загрязнение, потепление, экосистема,
        ледник, окружающей среды, палеонтология
      ar: >-
        الجيولوجيا, المناخ, البيئة, زلزال, بركان, التلوث, الاحتباس الحراري, الأرصاد,
        التنوع البيولوجي, حفريات
      ja: >-
        地質, 気候変動, 地震, 火山, 気象, 温暖化, 生態系, 化石, 海洋, 環境保全, 生物多様性, 恐竜
  social-sciences:
    name: {en: Social sciences, zh: 社会科学, fa: علوم اجتماعی}
    curlie: [Science, Society, Reference]
    keywords:
      en: >-
        anthropology, archaeology, linguistics, psychology, sociology, geography,
        social sciences, anthropologist, archaeologist, archaeologists, archaeological,
        excavation, excavations, artifacts, neolithic, paleolithic, bronze age, prehistoric,
        neanderthal, ethnography, ethnographic, sociological, sociologist, linguistic, linguist,
        phonology, phonetics, syntax, semantics, pragmatics, morphology, corpus, dialects,
        sociolinguistics, etymology, cognitive, cognition, psychological, behavioral,
        behavioural, social psychology, psychometrics, demography, demographic, criminology,
        political science, econometrics, qualitative, fieldwork, discourse, cartography,
        human geography, urban studies, gender studies, area studies, social research, kinship,
        radiocarbon, language acquisition, respondents, hominin
      zh: >-
        社会科学, 社会学, 人类学, 考古, 考古学, 语言学, 心理学, 地理学, 社科院, 社科, 遗址, 出土, 墓葬, 新石器, 旧石器, 田野调查, 民族学, 民族志,
        人口学, 政治学, 传播学, 语音学, 语义, 句法, 语料库, 音韵, 社会学家, 心理学家, 考古学家, 社会结构, 实证研究, 问卷, 人文地理, 社会心理, 古人类,
        人文社科, 被试, 社会分层, 语用, 质性
      fa: >-
        جامعه‌شناسی, انسان‌شناسی, مردم‌شناسی, باستان‌شناسی, زبان‌شناسی, روان‌شناسی, جغرافیا,
        علوم اجتماعی, علوم انسانی, باستان‌شناسان, کاوش, محوطه باستانی, نوسنگی, جامعه‌شناس,
        جمعیت‌شناسی, علوم سیاسی, علوم شناختی, آواشناسی, معناشناسی, گویش, گفتمان, پرسشنامه,
        جامعه آماری, مردم‌نگاری, سرمایه اجتماعی, عصر آهن, نئاندرتال, پیمایش, جرم‌شناسی, زبان‌شناس
      de: >-
        Soziologie, Archäologie, Linguistik, Sprachwissenschaft, Psychologie, Ethnologie,
        Anthropologie, Geographie, Sozialwissenschaften, Ausgrabung, Archäologen,
        Politikwissenschaft, Sozialforschung, Demografie, Steinzeit, Bronzezeit, Kognition,
        empirische, Phonetik
      fr: >-
        sociologie, anthropologie, archéologie, linguistique, psychologie, géographie,
        sciences sociales, ethnologie, démographie, néolithique
      es: >-
        sociología, antropología, arqueología, lingüística, psicología, geografía,
        ciencias sociales, yacimiento, etnografía, demografía, arqueólogos
      pt: >-
        sociologia, antropologia, arqueologia, linguística, psicologia, geografia,
        ciências sociais, escavações, etnografia, demografia
      ru: >-
        социология, антропология, археология, лингвистика, психология, география, этнография,
        раскопки, археологи, демография, языкознание
      ar: >-
        علم الاجتماع, الأنثروبولوجيا, علم الآثار, اللسانيات, علم النفس, الجغرافيا,
        العلوم الاجتماعية, تنقيب
      ja: >-
        社会学, 人類学, 考古学, 言語学, 心理学, 地理学, 社会科学, 発掘, 遺跡, 民俗学, 認知科学
  engineering:
    name: {en: Engineering, zh: 工程技术, fa: مهندسی}
    curlie: [Science, Business]
    keywords:
      en: >-
        engineering, mechanical engineering, electrical engineering, civil engineering,
        biomedical engineering, robotics, robot, robots, mechatronics, nanotechnology,
        materials science, finite element, cfd, simulation, control systems, signal processing,
        ieee, asme, asce, aerodynamics, heat transfer, fluid mechanics, structural analysis,
        actuators, sensors, prototype, invention, inventor, metrology, tribology, mems, graphene,
        nanomaterials, nanoscale, geotechnical, vibration, kinematics, matlab, ansys,
        biomechanics, microfluidics, optimization, turbulence, 3d printing, composites,
        fracture mechanics, engineers, engineering research, faculty of engineering,
        chemical engineering, industrial engineering, systems engineering, control theory,
        thermal, numerical simulation, computational mechanics, wind tunnel,
        additive manufacturing, humanoid, manipulator, autonomous systems, piezoelectric,
        fatigue testing, stiffness, deformation, combustion
      zh: >-
        工程学, 工程技术, 机械工程, 电气工程, 土木工程, 工程院, 机器人, 纳米, 纳米技术, 材料科学, 有限元, 仿真, 数值模拟, 控制系统, 信号处理, 流体力学,
        传热, 空气动力学, 传感器, 发明, 样机, 石墨烯, 振动, 应力, 岩土, 机电, 自动控制, 仿生, 复合材料, 技术攻关, 关键技术, 3D打印, 奈米, 结构设计,
        载荷, 工程力学, 研制, 计量
      fa: >-
        مهندسی, مهندسی مکانیک, مهندسی برق, مهندسی عمران, رباتیک, ربات, مکاترونیک, نانو,
        فناوری نانو, نانوفناوری, مهندسی مواد, اجزای محدود, شبیه‌سازی, پردازش سیگنال, سیالات,
        انتقال حرارت, آیرودینامیک, حسگر, اختراع, مخترع, گرافن, ارتعاشات, ژئوتکنیک, متلب,
        مهندسی پزشکی, چاپ سه‌بعدی, کامپوزیت, امیرکبیر, نمونه اولیه
      de: >-
        Ingenieurwissenschaften, Ingenieur, Elektrotechnik, Robotik, Roboter, Mechatronik,
        Nanotechnologie, Werkstofftechnik, Regelungstechnik, Strömungsmechanik, Simulation,
        Fraunhofer, Messtechnik, Verfahrenstechnik, Erfindung, VDI, Bauingenieurwesen, Prototyp
      fr: >-
        ingénierie, génie civil, génie mécanique, robotique, nanotechnologie, mécatronique,
        éléments finis, capteurs
      es: >-
        ingeniería, robótica, nanotecnología, mecatrónica, elementos finitos, sensores, prototipo,
        invento, ingenieros
      pt: >-
        engenharia, robótica, nanotecnologia, mecatrônica, elementos finitos, sensores, protótipo,
        invenção, engenheiros
      ru: >-
        инженерия, робототехника, нанотехнологии, мехатроника, моделирование, изобретение,
        инженерный, материаловедение, робот
      ar: >-
        الهندسة, الروبوتات, تقنية النانو, الهندسة الميكانيكية, الهندسة الكهربائية, اختراع, محاكاة,
        روبوت
      ja: >-
        工学, 機械工学, ロボット, ナノテクノロジー, 制御, 材料工学, 流体, 有限要素法, 土木工学, 発明
  spaceflight:
    name: {en: Spaceflight, zh: 航天, fa: پرواز فضایی}
    keywords:
      en: >-
        spaceflight, spacecraft, astronaut, astronauts, space station, rocket launch, spacex,
        launch vehicle, satellite launch, nasa, esa, iss, space shuttle, low earth orbit, falcon 9,
        starship, artemis, apollo 11, lunar lander, mars rover, cubesat, space exploration,
        launch pad, cosmonaut, spacewalk, space agency, payload, soyuz, blue origin
      zh: >-
        航天, 运载火箭, 航天员, 空间站, 载人航天, 卫星发射, 神舟, 嫦娥, 飞船, 探月, 发射中心, 宇航员,
        天宫, 火星车, 入轨
      fa: >-
        فضاپیما, فضانورد, ایستگاه فضایی, پرتاب ماهواره, ماهواره بر, اسپیس ایکس, سازمان فضایی, ناسا,
        مریخ نورد, ماموریت فضایی, کاوشگر
      de: >-
        Raumfahrt, Raumstation, Astronaut, Trägerrakete, Raumsonde
      fr: >-
        fusée, astronaute, station spatiale, agence spatiale
      es: >-
        cohete, astronauta, estación espacial, nave espacial
      pt: >-
        foguete, astronauta, estação espacial
      ru: >-
        космонавт, роскосмос, ракета-носитель, космодром, мкс
      ar: >-
        رائد فضاء, محطة الفضاء, مركبة فضائية, وكالة الفضاء
      ja: >-
        宇宙飛行士, ロケット, 宇宙開発, 人工衛星, jaxa
