name: {en: Education, zh: 教育, fa: آموزش و تحصیل}
curlie: [Reference, Society]
keywords:
  en: >-
    education, students, student, teacher, teachers, teaching, school, curriculum, classroom,
    educational, academic, learning, educators, pupils, tuition, scholarship, enrollment,
    courses, faculty, campus, semester, graduation, diploma, pedagogy, literacy, tutoring, tutor,
    coursework, syllabus, instructor, learners, accreditation, academy, admissions, homework,
    textbook, vocational, special education, lesson plans, graduates, lecture, study abroad,
    enrolment, apprenticeship, college, elementary, principal, prospectus
  zh: >-
    教育, 学生, 教师, 老师, 学校, 教学, 课程, 课堂, 学习, 教育部, 教育局, 教育厅, 培训, 招生, 学费, 毕业, 教材, 师生, 办学, 校园, 校长, 学期,
    素质教育, 职业教育, 教育改革, 师资, 奖学金, 助学金, 学历, 辅导, 教研, 学员, 授课, 学科, 教案, 课件, 留学, 家教, 育人, 同学, 开学, 学年, 补习班,
    教务, 学业, 教室, 人才培养, 学子, 教委, 成绩, 分数, 志愿, 保送, 专科, 文凭, 助学, 校方, 补习, 培训班, 出国, 作文, 语法, 大纲, 分科测验, 繁星,
    个人申请, 学年度, 国中生, 高中职, 技职, 教职员, 教培, 上学, 上课, 下课, 放学, 听课, 讲课, 讲授, 开课, 功课,
    课本, 课后, 课外, 课业, 必修, 选修, 必修课, 专业课, 教科书, 讲义, 讲台, 教书, 任教, 就读, 在读, 在校, 在校生,
    升学, 转学, 退学, 休学, 辍学, 求学, 深造, 攻读, 进修, 结业, 学制, 学时, 学府, 学风, 校内, 校外, 校务, 本校,
    该校, 各校, 母校, 分校, 民办, 公办, 全日制, 全班, 班上, 班里, 班长, 同班, 高一, 高二, 高三, 初一, 初二, 初三,
    大一, 大二, 大三, 大四, 中专, 大专, 师范, 师大, 理工科, 工科, 生源, 招收, 考上, 考入, 考取, 统考, 联考, 应试,
    应考, 考前, 考卷, 答卷, 习题, 出题, 命题, 满分, 分值, 预习, 自习, 背诵, 听写, 自主招生, 中招, 高招, 成考,
    教改, 高教, 因材施教, 学杂费, 夏令营, 北师大, 武大, 同济, 耶鲁, 剑桥, 牛津, 常春藤, 留美, 游学, 海归
  fa: >-
    آموزش, آموزشی, تحصیل, تحصیلی, دانش‌آموز, دانشجو, معلم, مدرسه, دانشگاه, کلاس, تدریس, درس,
    درسی, آموزش و پرورش, یادگیری, شهریه, بورسیه, آموزشگاه, مدرس, سال تحصیلی, تعلیم و تربیت,
    نظام آموزشی, برنامه درسی, فارغ‌التحصیل, دروس, جزوه, ترم, فنی و حرفه‌ای, سوادآموزی,
    مهارت‌آموزی, دوره آموزشی, فراگیران, تربیتی, کارآموزی, اساتید, تحصیلات, کمک‌آموزشی, کتاب‌های درسی
  de: >-
    bildung, schule, unterricht, schüler, lehrer, lernen, ausbildung, weiterbildung, studium,
    lehrplan, pädagogik, lehrkräfte, studierende, fortbildung, nachhilfe, stipendium,
    volkshochschule, seminare, didaktik, bildungspolitik, erwachsenenbildung, lernende, akademie,
    lehrgang, kultusministerium, Hochschulen, Bildungsministerium, Zeugnis, Noten, Bildungsministerin, Pisa,
    Studiengebühren, Studienplätze, Unis, Hörsaal
  fr: >-
    éducation, enseignement, élèves, enseignants, école, pédagogique, étudiants, apprentissage,
    scolaire, formation, diplôme, pédagogie, professeur, scolarité, éducatif
  es: >-
    educación, enseñanza, alumnos, docentes, escuela, estudiantes, aprendizaje, educativo, profesores,
    becas, matrícula, aula, pedagogía, formación, currículo
  pt: >-
    educação, ensino, alunos, professores, escola, estudantes, aprendizagem, educacional,
    bolsas de estudo, matrícula, aulas, pedagogia, docentes, pedagógico, mec
  ru: >-
    образование, обучение, учащиеся, учитель, школа, студенты, преподаватель, учебный, образовательный,
    педагог, урок, стипендия, диплом, учеба, методические
  ar: >-
    التعليم, الطلاب, المعلمين, مدرسة, التربية, تعليمية, المناهج, الدراسة, تدريس, منحة دراسية, الطلبة,
    التعلم, الدراسي, معلم, دروس
  ja: >-
    教育, 学校, 授業, 生徒, 学生, 教員, 学習, 教師, 奨学金, カリキュラム, 入学, 卒業,
    文部科学省, 教材, 塾
children:
  schools:
    name: {en: Schools, zh: 中小学与幼儿园, fa: مدارس}
    curlie: [Reference, Kids_and_Teens, Society]
    keywords:
      en: >-
        elementary school, high school, middle school, primary school, secondary school,
        kindergarten, preschool, school district, pupils, headteacher, superintendent,
        school board, pta, pto, k-12, pre-k, charter school, private school, public schools,
        boarding school, grammar school, independent school, montessori, waldorf, ofsted,
        sixth form, key stage, eyfs, term dates, school year, school calendar, bell schedule,
        parent portal, report card, homework, classroom, teachers, schoolchildren, school lunch,
        lunch menu, school bus, school uniform, field trip, extracurricular, after-school,
        homeschool, homeschooling, phonics, worksheets, graders, grade level, yearbook, prom,
        homecoming, safeguarding, pupil premium, governors, iep, guidance counselor,
        assistant principal, student council, back to school, schools, school, nursery,
        early years, international baccalaureate, parent-teacher, junior high, common core,
        truancy
      zh: >-
        小学, 中学, 初中, 高中, 幼儿园, 中小学, 小学生, 中学生, 高中生, 初中生, 班主任, 家长,
        家长会, 义务教育, 基础教育, 学前教育, 年级, 班级, 校长, 作业, 语文, 教研组, 公开课,
        德育, 少先队, 升旗仪式, 校服, 校车, 择校, 学区, 小升初, 入学, 减负, 双减, 课后服务,
        补课, 寄宿, 附中, 实验学校, 民办学校, 国际学校, 一中, 课改, 新课程, 课文, 教案, 备课,
        人教版, 期末, 寒假, 暑假, 开学典礼, 幼教, 校本, 中职, 职高, 国小, 国中, 国民小学,
        国民中学, 幼稚园, 学务处, 教务处, 学童, 课纲, 导师, 全校师生
      fa: >-
        مدرسه, مدارس, دانش‌آموزان, دانش‌آموز, دبستان, دبیرستان, هنرستان, پیش‌دبستانی, مهدکودک,
        متوسطه, معلمان, معلم, فرهنگیان, آموزش و پرورش, غیرانتفاعی, غیردولتی, تیزهوشان, سمپاد,
        نمونه دولتی, اولیا و مربیان, مدیر مدرسه, کلاس درس, کتاب درسی, پایه دهم, پایه ششم,
        کلاس اول, بازگشایی مدارس, سرویس مدارس, نوسازی مدارس, پرورشی, دانش‌آموزی, آموزگار,
        سند تحول, رتبه‌بندی معلمان, حق‌التدریس, تکالیف, مشق, هدایت تحصیلی, نوآموزان,
        دخترانه دوره, طرح درس, المپیاد
      de: >-
        grundschule, gymnasium, realschule, gesamtschule, schüler, schülerinnen, schulleitung, kollegium,
        schuljahr, elternbeirat, kindergarten, kita, stundenplan, vertretungsplan, hausaufgaben,
        schulleiter, einschulung, hauptschule, ganztagsschule, berufsschule, oberstufe, klassenfahrt,
        schulsozialarbeit, elternabend, schulen, volksschule
      fr: >-
        école primaire, collège, lycée, maternelle, élèves, rentrée scolaire, cantine, parents d'élèves,
        collégiens, lycéens, vie scolaire, périscolaire, cm2
      es: >-
        colegio, primaria, secundaria, bachillerato, educación infantil, alumnado, preescolar, escolar,
        ampa, profesorado, ceip, maestros, escuelas
      pt: >-
        colégio, ensino fundamental, ensino médio, educação infantil, escola, alunos, creche, ano letivo,
        merenda, escolar, agrupamento de escolas, alfabetização
      ru: >-
        школа, школьники, гимназия, лицей, детский сад, ученики, учителя, классный руководитель, мбоу, сош,
        дошкольное, первоклассники, фгос
      ar: >-
        مدرسة, المدارس, ابتدائية, الثانوية, روضة, التلاميذ, الإعدادية, رياض الأطفال, أولياء الأمور,
        العام الدراسي, الصف الأول, التربية والتعليم
      ja: >-
        小学校, 中学校, 高校, 高等学校, 幼稚園, 児童, 保護者, 校長, 給食, 部活動, 学年,
        教育委員会, 運動会
  universities:
    name: {en: Universities, zh: 高等院校, fa: دانشگاه‌ها}
    curlie: [Reference, Science, Society]
    keywords:
      en: >-
        university, college, undergraduate, postgraduate, graduate school, campus, faculty, professor, phd,
        bachelor's, master's, doctoral, admissions, alumni, dean, provost, chancellor, vice-chancellor,
        registrar, higher education, tuition, financial aid, scholarships, semester, academics,
        degree programs, majors, minors, dissertation, thesis, lecturer, tenure, emeritus,
        associate professor, assistant professor, postdoctoral, fellowship, commencement, freshman,
        sophomore, residence halls, dormitory, student life, student union, student affairs,
        prospective students, international students, study abroad, community college, liberal arts,
        ivy league, harvard, stanford, yale, princeton, mit, polytechnic, fafsa, ucas, gpa, credit hours,
        course catalog, transcripts, academic calendar, academic advising, office hours, prerequisites,
        electives, bsc, msc, fraternity, sorority, endowment, erasmus, universities, colleges,
        undergraduates, graduate students, interdisciplinary, colloquium, matriculation, transfer students
      zh: >-
        大学, 高校, 学院, 大学生, 研究生, 本科, 本科生, 硕士, 博士, 博士生, 教授, 副教授, 导师, 院系, 高等教育, 高等学校, 学位, 学士, 学分,
        学科建设, 重点学科, 双一流, 985, 211, 教务处, 研究生院, 招生办, 招生简章, 校友, 校区, 校庆, 辅导员, 学生会, 团委, 宿舍, 论文, 答辩,
        毕业论文, 毕业生, 奖学金, 助学贷款, 保研, 推免, 博士后, 留学生, 留学, 访问学者, 清华, 北大, 清华大学, 北京大学, 复旦, 浙大, 交大, 师范大学,
        理工大学, 职业技术学院, 高职, 院校, 扩招, 选课, 学术, 师资队伍, 我校, 名校, 哈佛, 台大, 学系, 系所, 硕士班, 博士班, 大专院校, 科大, 通识,
        学程
      fa: >-
        دانشگاه, دانشجو, دانشجویان, دانشکده, دانشگاه‌ها, دانشجویی, هیئت علمی, وزارت علوم,
        وزیر علوم, آموزش عالی, دانشگاه آزاد, پیام نور, علمی کاربردی, دانشگاه تهران, صنعتی شریف,
        امیرکبیر, کارشناسی ارشد, دکتری, کاردانی, تحصیلات تکمیلی, پایان‌نامه, رساله, استاد راهنما,
        استادیار, دانشیار, اساتید, خوابگاه, انتخاب واحد, نیمسال, ترم, معاونت پژوهشی,
        رئیس دانشگاه, دانش‌آموختگان, جهاد دانشگاهی, بسیج دانشجویی, انجمن اسلامی, انجمن علمی,
        صندوق رفاه, پردیس, دانشگاهی, دانشگاهیان, بورسیه, اپلای, پذیرش تحصیلی, استعدادهای درخشان,
        نخبگان, پروپوزال, گروه آموزشی, شورای صنفی
      de: >-
        universität, hochschule, studium, studierende, studiengang, fakultät, bachelor, master, semester,
        professor, lehrstuhl, promotion, vorlesung, campus, fachhochschule, immatrikulation, dekanat,
        prüfungsamt, wintersemester, sommersemester, bafög, dissertation, studenten, fachbereich, uni,
        studiengänge, rektor, alumni
      fr: >-
        université, faculté, étudiants, licence, doctorat, campus, enseignement supérieur, thèse,
        universitaire, grande école, parcoursup, crous, maître de conférences
      es: >-
        universidad, facultad, posgrado, licenciatura, doctorado, maestría, campus, universitario, rector,
        pregrado, máster, tesis, educación superior
      pt: >-
        universidade, faculdade, graduação, pós-graduação, mestrado, doutorado, campus, reitoria,
        universitário, ensino superior, bacharelado, licenciatura, docente
      ru: >-
        университет, вуз, факультет, кафедра, студенты, бакалавриат, магистратура, аспирантура, ректор,
        абитуриент, приемная комиссия, деканат, высшее образование
      ar: >-
        جامعة, كلية, الجامعات, بكالوريوس, ماجستير, دكتوراه, التعليم العالي, عمادة, هيئة التدريس,
        الدراسات العليا, الجامعي, عميد, القبول والتسجيل
      ja: >-
        大学, 学部, 大学院, 教授, キャンパス, 研究科, 学科, 修士, 博士, オープンキャンパス, 学長,
        シラバス, 留学
  exams:
    name: {en: Exams, zh: 考试, fa: آزمون و کنکور}
    curlie: [Reference, Kids_and_Teens]
    keywords:
      en: >-
        exam, exams, examination, test prep, exam preparation, practice test, mock test, past papers,
        question paper, answer key, gcse, a-level, a-levels, sat prep, act prep, gre, gmat, lsat, mcat,
        toefl, ielts, usmle, nclex, bar exam, entrance exam, standardized test, test scores, test takers,
        multiple choice, mcq, mcqs, practice questions, sample questions, study guide, flashcards,
        revision notes, exam results, results day, exam board, aqa, edexcel, college board,
        advanced placement, psat, ged, admit card, hall ticket, cutoff, merit list, upsc, neet, jee, cbse,
        ssc, syllabus, mark scheme, passing score, pass rate, percentile, proctored, examiner,
        certification exam, kaplan, princeton review, gaokao, resit, test center, aptitude test,
        examinations
      zh: >-
        考试, 高考, 中考, 考研, 考生, 试题, 真题, 试卷, 模拟题, 题库, 备考, 复习, 考点, 考场, 报考, 报名, 准考证, 成绩查询, 分数线, 录取, 填报,
        招生, 招考, 自考, 成人高考, 专升本, 公务员考试, 国考, 行测, 申论, 笔试, 复试, 初试, 调剂, 四六级, 四级, 六级, 托福, 雅思, 司法考试,
        资格考试, 考试大纲, 考题, 阅卷, 监考, 作弊, 答题, 选择题, 题型, 解题, 知识点, 冲刺, 押题, 状元, 文科, 理科, 文综, 理综, 投档, 批次,
        考试院, 及格, 总分, 学测, 指考, 会考, 统测, 考古题, 榜单, 放榜, 国家考试, 文凭试
      fa: >-
        کنکور, آزمون, امتحان, امتحانات, سازمان سنجش, داوطلبان, آزمون سراسری, انتخاب رشته,
        کارت ورود به جلسه, دفترچه, نمونه سوال, سوالات, پاسخنامه, کلید سوالات, تست‌زنی, تستی,
        تراز, قبولی, پذیرفته‌شدگان, کنکور ارشد, آزمون دکتری, آزمون استخدامی, آزمون وکالت,
        امتحان نهایی, امتحانات نهایی, سوابق تحصیلی, معدل, سهمیه, قلم‌چی, گاج, گزینه دو,
        آزمون آزمایشی, مشاوره کنکور, کنکوری, علوم تجربی, تکمیل ظرفیت, اعلام نتایج, حوزه امتحانی,
        تافل, آیلتس, نمره, بودجه‌بندی دروس, مجاز به انتخاب
      de: >-
        prüfung, abitur, klausur, prüfungsvorbereitung, examen, abschlussprüfung, staatsexamen,
        prüfungsfragen, abiturprüfung, matura, übungsaufgaben, aufnahmeprüfung, musterlösung, prüfungen,
        klassenarbeit, eignungstest, notenschnitt, prüflinge, karteikarten, repetitorium, prüfungstermine,
        numerus clausus, einstellungstest, klausuren
      fr: >-
        examen, baccalauréat, bac, épreuves, annales, corrigés, révisions, brevet, qcm, prépa, examens,
        concours d'entrée
      es: >-
        examen, exámenes, selectividad, oposiciones, ebau, simulacro, temario, nota de corte,
        prueba de acceso, opositores, examen de admisión, icfes
      pt: >-
        enem, vestibular, concurso público, gabarito, simulado, provas, questões, nota de corte, sisu,
        exame nacional, apostila, vestibulares
      ru: >-
        егэ, огэ, экзамен, экзамены, тесты, вступительные, баллы, демоверсия, фипи, впр, пробный,
        билеты к экзамену
      ar: >-
        امتحان, امتحانات, الثانوية العامة, البكالوريا, اختبار, نتائج الامتحانات, نماذج امتحانات, التوجيهي,
        مراجعة نهائية, اختبار القدرات, الاختبارات, رقم الجلوس
      ja: >-
        試験, 受験, 入試, 過去問, 合格, 模試, 共通テスト, 偏差値, 予備校, 資格試験, 検定,
        受験生, 問題集
  online-learning:
    name: {en: Online Learning, zh: 在线教育, fa: آموزش مجازی}
    keywords:
      en: >-
        e-learning, elearning, online course, online courses, online learning, distance learning,
        distance education, mooc, moocs, coursera, udemy, edx, khan academy, udacity, skillshare,
        pluralsight, codecademy, futurelearn, lms, moodle, blackboard, learning management, scorm, edtech,
        self-paced, virtual classroom, video lessons, video lectures, online training, online classes,
        online degree, online tutoring, remote learning, blended learning, instructional design, courseware,
        microlearning, certificate of completion, enroll, learners, instructor-led, bootcamp, masterclass,
        learning path, learning platform, lifetime access, quizzes, cohort, upskill, open university,
        open educational, continuing education, cpd, training courses, course content, google classroom,
        virtual school, correspondence course, educational technology, webinars
      zh: >-
        在线教育, 网课, 网校, 慕课, 远程教育, 网络教育, 在线学习, 在线课程, 网络课程, 视频课程,
        直播课, 录播, 微课, 公开课, 精品课, 课件, 学习平台, 线上教学, 线上课程, 云课堂,
        网易云课堂, 腾讯课堂, 学堂在线, 学而思, 猿辅导, 作业帮, 智慧树, 学习通, 超星, 电大,
        开放大学, 继续教育, 函授, 成人教育, 终身学习, 试听, 课时, 讲师, 学员, 训练营, 知识付费,
        结业证书, 教育技术, 教育信息化, 混合式教学, 翻转课堂, 在线培训, 名师, 自学, 视频教程,
        数位学习, 远距教学, 线上学习, 磨课师, 空中大学
      fa: >-
        آموزش مجازی, آموزش آنلاین, دوره آنلاین, کلاس آنلاین, آموزش الکترونیکی, یادگیری الکترونیکی,
        آموزش از راه دور, غیرحضوری, وبینار, فرادرس, مکتب‌خونه, کلاس مجازی, دوره‌های آموزشی, فیلم آموزشی,
        ویدیوی آموزشی, سرفصل, سرفصل‌ها, مدرس دوره, گواهی پایان دوره, گواهینامه دوره, شبکه شاد, اسکای‌روم,
        ادوبی کانکت, مودل, کورسرا, یودمی, بوت‌کمپ, پکیج آموزشی, دوره جامع, پیش‌نیاز, تدریس آنلاین,
        دانشگاه مجازی, سامانه آموزش, خودآموز, پروژه‌محور, آکادمی, دانشپذیر
      de: >-
        e-learning, onlinekurs, online-kurs, fernstudium, fernlehrgang, lernplattform, webinar,
        fernuniversität, moodle, online-seminar, selbstlernkurs, lernvideos, videokurs, fernunterricht,
        fernschule, blended learning, online-weiterbildung, teilnahmezertifikat, lerninhalte,
        distanzunterricht, online-kurse, lernmanagement
      fr: >-
        formation en ligne, cours en ligne, e-learning, mooc, formation à distance, classe virtuelle,
        enseignement à distance, cned, apprenants, distanciel, webinaire, openclassrooms
      es: >-
        cursos online, curso en línea, educación a distancia, aula virtual, campus virtual, e-learning,
        formación online, teleformación, mooc, clases virtuales, educación virtual, uned
      pt: >-
        ead, cursos online, ensino a distância, educação a distância, videoaulas, ambiente virtual,
        e-learning, curso online, aulas online, semipresencial, plataforma de ensino, mooc
      ru: >-
        онлайн-курс, дистанционное обучение, вебинар, онлайн-школа, видеоуроки, онлайн-обучение,
        электронное обучение, видеокурс, skillbox, онлайн-курсы, дистанционно, переподготовка
      ar: >-
        التعليم الإلكتروني, التعلم عن بعد, دورات أونلاين, منصة تعليمية, كورس, كورسات, التعليم عن بعد,
        فصول افتراضية, دورات مجانية, شهادة إتمام, دورة تدريبية, إدراك
      ja: >-
        eラーニング, オンライン講座, 通信講座, 通信教育, オンライン学習, オンライン授業, 受講,
        動画講座, 遠隔授業, 通信制, 受講生, ウェビナー
  language-learning:
    name: {en: Language Learning, zh: 语言学习, fa: آموزش زبان}
    keywords:
      en: >-
        language learning, vocabulary, grammar, pronunciation, esl, efl, tefl, tesol, celta, learn english,
        learn spanish, learn french, learn german, learn japanese, learn chinese, language school,
        language course, english course, foreign language, second language, native speaker, fluency, fluent,
        verbs, verb, nouns, noun, adjective, adverb, pronoun, preposition, conjugation, tenses, past tense,
        subjunctive, idioms, phrasal verbs, dictionary, thesaurus, synonyms, phrasebook, bilingual,
        immersion, cefr, ielts, toefl, toeic, jlpt, hsk, duolingo, babbel, rosetta stone, berlitz, kanji,
        hiragana, pinyin, listening comprehension, reading comprehension, conversation practice,
        business english, english lessons, phonetics, spelling, example sentences, language exchange,
        polyglot, esperanto, sign language, translation, translators, plural, vowels, consonants
      zh: >-
        英语, 外语, 口语, 听力, 词汇, 单词, 发音, 音标, 翻译, 英语学习, 学英语, 背单词, 外教, 雅思, 托福, 托业, 日语, 韩语, 法语, 德语, 西班牙语,
        俄语, 小语种, 对外汉语, 汉语, 普通话, 拼音, 例句, 句型, 短语, 时态, 从句, 动词, 形容词, 副词, 介词, 词典, 释义, 词根, 同义词, 双语, 口译,
        笔译, 阅读理解, 商务英语, 少儿英语, 新概念, 新东方, 沪江, 母语, 语言培训, 语言学校, 孔子学院, 五十音, 会话, 英文, 美语, 文法, 单字, 多益,
        英检, 华语教学, 片语, 日文
      fa: >-
        آموزش زبان, زبان انگلیسی, گرامر, مکالمه, لغت, لغات, واژگان, تلفظ, آیلتس, تافل,
        زبان آلمانی, زبان فرانسه, ترکی استانبولی, زبان عربی, زبان خارجی, زبان‌آموز, زبان‌آموزان,
        آموزشگاه زبان, کانون زبان, دیکشنری, فرهنگ لغت, لغت‌نامه, ترجمه, مترادف, اصطلاحات,
        دستور زبان, افعال, ضمایر, حروف اضافه, لیسنینگ, اسپیکینگ, رایتینگ, ریدینگ, تعیین سطح,
        یادگیری زبان, فلش‌کارت, دوزبانه, جمله‌سازی, زبان دوم, دولینگو, حال کامل
      de: >-
        sprachkurs, sprachschule, vokabeln, grammatik, deutschkurs, fremdsprache, englisch lernen,
        deutsch lernen, aussprache, wortschatz, wörterbuch, konjugation, sprachreisen, muttersprachler,
        integrationskurs, daf, goethe-institut, verben, sprachkenntnisse, sprachunterricht, übersetzung,
        einstufungstest, telc, redewendungen, sprachkurse
      fr: >-
        grammaire, vocabulaire, conjugaison, cours d'anglais, fle, prononciation, langue étrangère,
        séjour linguistique, dictionnaire, delf, verbes, orthographe, école de langues
      es: >-
        gramática, vocabulario, idiomas, aprender inglés, conjugación, pronunciación, academia de idiomas,
        clases de inglés, diccionario, verbos, lengua extranjera, cursos de español
      pt: >-
        gramática, vocabulário, idiomas, curso de inglês, conjugação, pronúncia, escola de idiomas,
        fluência, dicionário, verbos, língua estrangeira, aprender inglês
      ru: >-
        английский язык, грамматика, словарь, произношение, глаголы, иностранный язык, лексика,
        языковая школа, изучение языка, носитель языка, разговорный, английского
      ar: >-
        تعلم الإنجليزية, اللغة الإنجليزية, قواعد اللغة, مفردات, النطق, قاموس, محادثة, النحو, تعلم اللغة,
        الأفعال, لغة أجنبية, معجم
      ja: >-
        英会話, 英語学習, 文法, 単語, 発音, 語学, toeic, 英検, リスニング, 日本語学校, 例文,
        英単語, 外国語
