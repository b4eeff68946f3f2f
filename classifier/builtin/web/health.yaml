name: {en: Health, zh: 健康, fa: سلامت}
curlie: [Health]
keywords:
  en: >-
    health, medical, healthcare, patients, patient, doctor, doctors, medicine, treatment,
    clinical, physician, disease, symptoms, therapy, diagnosis, wellness, clinic, nurse, illness,
    public health, nhs, cdc, chronic, healthy, surgery, medication, wellbeing, health care,
    world health organization, practitioners, pain, treatments, medicare, disorders, caregivers,
    blood, immune, well-being, care team, practitioner, therapists, therapies, therapeutic,
    caregiver, assisted living, appointment, appointments, referral, pediatric, eye care,
    hearing aids, support group, survivors
  zh: >-
    健康, 医疗, 医生, 患者, 治疗, 医学, 疾病, 症状, 医院, 临床, 卫生, 保健, 病人, 诊断, 预防, 养生, 医师, 卫健委, 卫生部, 疾控, 身体, 康复, 人体,
    病情, 体检, 公共卫生, 世卫组织, 卫福部, 健保, 医护, 慢性, 服用, 疼痛, 免疫力, 发病, 血液, 就医, 病患, 医保, 疗法, 患病, 病变, 疗效, 治愈, 检查,
    大夫, 传染, 头晕, 便秘, 睡眠, 疲劳, 出血, 血管, 血脂, 心脏, 肝脏, 肾脏, 肠胃, 肺部, 大脑, 神经, 骨骼, 关节, 颈椎, 内分泌, 激素, 急性, 上火,
    功效, 吸烟, 戒烟, 孕妇, 怀孕, 月经, 子宫, 卵巢, 乳腺, 避孕, 性功能, 寿命, 衰老, 体内, 有益, 疾管署, 国健署, 卫生署, 诊间, 加护病房, 主治医师,
    洗肾, 三高, 大肠癌, 乳癌, 筛检, 自费, 肠病毒, 生病, 得病, 患有, 患上, 罹患, 发作, 复发, 病症, 病痛, 病史,
    病理, 致病, 病危, 重病, 绝症, 疾患, 后遗症, 综合症, 先天性, 原发性, 发生率, 死亡率, 看病, 治病, 医治, 诊治,
    救治, 急救, 筛查, 复查, 疗程, 根治, 痊愈, 愈合, 术后, 开刀, 切除, 移植, 穿刺, 注射, 打针, 输液, 输血, 止血,
    止痛, 药效, 药方, 药水, 药片, 药丸, 药膏, 药剂, 制剂, 安眠药, 抗癌, 抗药性, 西医, 名医, 主治, 医务, 医用,
    医科, 机体, 器官, 内脏, 肠道, 消化道, 呼吸道, 气管, 咽喉, 膀胱, 脊椎, 脊柱, 脊髓, 骨髓, 骨质, 软骨, 韧带,
    静脉, 动脉, 血浆, 血小板, 血栓, 尿酸, 淋巴, 角膜, 视网膜, 脑部, 腹部, 颈部, 腰部, 下肢, 四肢, 分泌, 荷尔蒙,
    新陈代谢, 抵抗力, 体温, 心率, 心电图, 食欲, 视力, 近视, 呕吐, 腹痛, 眩晕, 耳鸣, 发热, 高烧, 昏迷, 休克, 痉挛,
    麻木, 酸痛, 肿胀, 水肿, 发炎, 溃疡, 糜烂, 增生, 囊肿, 结节, 结石, 坏死, 衰竭, 骨折, 烧伤, 烫伤, 外伤, 伤口,
    中毒, 中暑, 脱发, 痔疮, 鼻炎, 风湿, 疱疹, 麻疹, 疟疾, 霍乱, 梅毒, 性病, 狂犬病, 禽流感, 非典, 白内障, 宫颈癌,
    皮肤病, 流行病, 不育, 经期, 阳痿, 早泄, 滋补, 排毒, 熬夜
  fa: >-
    سلامت, سلامتی, پزشکی, پزشک, بیمار, بیماران, درمان, بیماری, بهداشت, وزارت بهداشت, علوم پزشکی,
    درمانی, علائم, پیشگیری, بالینی, بهداشتی, پزشکان, مبتلا, ابتلا, بدن, مزمن, درد, غربالگری,
    نظام پزشکی, مبتلایان, سیستم ایمنی, وزیر بهداشت, نظام سلامت, خون, بیماری‌های, سلول‌های سرطانی, عوارض,
    تشخیص بیماری, قلبی, کبد, کلیه, معده, روده, مفاصل
  de: >-
    Gesundheit, Medizin, Arzt, Ärzte, Patienten, Behandlung, Therapie, Krankheit, Symptome,
    Diagnose, medizinische, Erkrankung, Vorsorge, Beschwerden, Krankenkasse, Gesundheitswesen,
    Schmerzen, Prävention, Heilung, gesund, Patient, Erkrankungen, Patientinnen, Ärztin,
    Mediziner, Spital, Praxis, Risikofaktoren, erkrankt, Erreger, Viren, Bakterien, Immunsystem, Operation
  fr: >-
    santé, médical, médecin, patients, traitement, maladie, symptômes, soins, médecine,
    diagnostic, thérapie, douleur
  es: >-
    salud, médico, pacientes, tratamiento, enfermedad, síntomas, medicina, diagnóstico,
    terapia, sanidad, dolor, sanitario
  pt: >-
    saúde, médico, pacientes, tratamento, doença, sintomas, medicina, diagnóstico, terapia,
    dor
  ru: >-
    здоровье, медицина, врач, пациент, лечение, заболевание, симптомы, диагностика,
    медицинский, терапия, здравоохранение, минздрав
  ar: >-
    الصحة, طبيب, المرضى, علاج, مرض, أعراض, الطب, تشخيص, الطبية, الوقاية, الصحية
  ja: >-
    健康, 医療, 医師, 患者, 治療, 病気, 症状, 診断, 予防, 医学, 臨床
children:
  diseases:
    name: {en: Diseases, zh: 疾病, fa: بیماری‌ها}
    curlie: [Health, Science]
    keywords:
      en: >-
        cancer, diabetes, disease, infection, virus, tumor, tumour, hiv, aids, covid, coronavirus,
        influenza, flu, asthma, arthritis, alzheimer's, dementia, parkinson's, stroke,
        heart disease, heart attack, hypertension, blood pressure, cardiovascular, leukemia,
        lymphoma, melanoma, breast cancer, prostate, chemotherapy, oncology, hepatitis,
        tuberculosis, malaria, measles, pneumonia, epilepsy, multiple sclerosis, syndrome,
        autoimmune, lupus, crohn's, copd, cystic fibrosis, kidney disease, migraine, osteoporosis,
        eczema, psoriasis, allergy, allergies, thyroid, inflammation, infectious, diagnosed,
        prognosis, biopsy, congenital, rare disease, fibromyalgia, glaucoma, anemia, fever, lung,
        liver, seizures, palsy, dystrophy, infertility, risk factors
      zh: >-
        癌症, 肿瘤, 糖尿病, 高血压, 心脏病, 冠心病, 中风, 脑卒中, 感染, 病毒, 艾滋病, 肝炎, 乙肝,
        肺炎, 流感, 新冠, 传染病, 结核, 哮喘, 关节炎, 白血病, 肺癌, 乳腺癌, 肝癌, 胃癌, 化疗, 痴呆,
        阿尔茨海默, 帕金森, 癫痫, 综合征, 过敏, 湿疹, 银屑病, 白癜风, 痛风, 肾病, 贫血, 炎症,
        骨质疏松, 颈椎病, 前列腺, 甲状腺, 血糖, 血压, 心血管, 并发症, 病因, 确诊, 病例, 发病率, 咳嗽,
        发烧, 腹泻, 感冒, 罕见病, 失智, 登革热, 不孕, 妇科, 胃炎, 头痛
      fa: >-
        سرطان, دیابت, فشار خون, بیماری قلبی, سکته, عفونت, ویروس, کرونا, کووید, آنفلوآنزا,
        آنفلوانزا, ایدز, هپاتیت, آرتروز, آرتریت, آلزایمر, پارکینسون, صرع, ام‌اس, تومور,
        شیمی‌درمانی, سندرم, آلرژی, میگرن, پوکی استخوان, تیروئید, کم‌خونی, تالاسمی, هموفیلی,
        کبد چرب, التهاب, واگیر, عفونی, قند خون, ریه, عروقی, سرماخوردگی, سرفه, تب, سردرد, ناباروری,
        پروستات, دیالیز, تنفسی, گوارشی
      de: >-
        Krebs, Diabetes, Infektion, Virus, Tumor, Bluthochdruck, Herzinfarkt, Schlaganfall,
        Demenz, Alzheimer, Asthma, Rheuma, Arthrose, Allergie, Grippe, Corona, Epilepsie,
        Multiple Sklerose, Syndrom, Entzündung, Chemotherapie, Selbsthilfegruppe, Brustkrebs,
        Migräne, Parkinson, chronische
      fr: >-
        cancer, diabète, infection, virus, tumeur, hypertension, avc, alzheimer, asthme, grippe,
        syndrome, sida, maladies
      es: >-
        cáncer, diabetes, infección, virus, tumor, hipertensión, infarto, alzhéimer, asma, gripe,
        síndrome, vih, enfermedades
      pt: >-
        câncer, diabetes, infecção, vírus, tumor, hipertensão, infarto, asma, gripe, dengue,
        síndrome, cancro, doenças
      ru: >-
        рак, диабет, инфекция, вирус, опухоль, гипертония, инфаркт, инсульт, астма, грипп,
        синдром, вич, коронавирус, болезнь
      ar: >-
        السرطان, السكري, عدوى, فيروس, ورم, ضغط الدم, جلطة, الربو, الإنفلونزا, التهاب, متلازمة,
        كورونا
      ja: >-
        がん, 糖尿病, 感染症, ウイルス, 腫瘍, 高血圧, 脳卒中, 認知症, 喘息, インフルエンザ, 症候群, アレルギー, 難病
  medicines:
    name: {en: Medicines, zh: 药品, fa: دارو}
    curlie: [Health, Science, Business]
    keywords:
      en: >-
        pharmacy, pharmaceutical, pharmaceuticals, pharma, medication, medications, prescription,
        prescriptions, pharmacist, dosage, dose, side effects, fda, vaccine, vaccines, antibiotics,
        antibiotic, clinical trial, clinical trials, drug development, generic drugs,
        over-the-counter, capsules, pills, ibuprofen, aspirin, paracetamol, acetaminophen, insulin,
        statins, antidepressants, opioid, placebo, efficacy, contraindications, adverse,
        pharmacology, pfizer, novartis, astrazeneca, moderna, merck, sanofi, therapeutics,
        biopharmaceutical, refill, compounding, inhibitor, ointment, drug interactions, ozempic,
        drug, drugs, drugstore, tablet form, oral dose, injection, overdose, antiviral,
        painkillers, nsaids, metformin, steroids, biosimilar, pharmacokinetics, phase 3,
        drug approval, active ingredient, formulary
      zh: >-
        药品, 药物, 用药, 药店, 药房, 处方, 处方药, 医药, 制药, 药业, 药师, 剂量, 副作用, 不良反应, 疫苗, 接种, 抗生素, 临床试验, 新药, 仿制药,
        药监局, 胶囊, 片剂, 注射液, 口服, 适应症, 阿司匹林, 布洛芬, 胰岛素, 药企, 药厂, 药价, 药理, 国药准字, 用法用量, 抑制剂, 创新药, 药局, 食药署,
        止痛药, 西药, 服药, 辉瑞, 集采
      fa: >-
        دارو, دارویی, داروها, داروخانه, داروساز, داروسازی, قرص, کپسول, شربت, آمپول, دوز,
        عوارض جانبی, واکسن, آنتی‌بیوتیک, غذا و دارو, کارآزمایی, تجویز, استامینوفن, ایبوپروفن,
        آسپرین, انسولین, مسکن درد, پماد, تداخل دارویی, میلی‌گرم, ژنریک, کمبود دارو, منع مصرف,
        داروهای, متفورمین, ژلوفن, آموکسی‌سیلین, کورتون, مصرف خودسرانه, نسخه پزشک, داروسازان,
        شرکت دارویی, صنعت دارو, قیمت دارو, دارویار, ویال
      de: >-
        Apotheke, Medikamente, Arzneimittel, Medikament, Wirkstoff, Nebenwirkungen, Dosierung,
        Tabletten, Impfstoff, Impfung, Antibiotika, Apotheker, Pharma, rezeptfrei,
        Packungsbeilage, Salbe, Schmerzmittel, E-Rezept
      fr: >-
        médicament, médicaments, pharmacie, pharmacien, ordonnance, posologie, vaccin,
        antibiotique, effets indésirables, comprimé, pharmaceutique
      es: >-
        medicamento, medicamentos, farmacia, fármaco, dosis, vacuna, antibiótico,
        efectos secundarios, comprimidos, farmacéutica, prospecto
      pt: >-
        medicamento, medicamentos, farmácia, remédio, bula, vacina, antibiótico, posologia,
        comprimidos, anvisa, farmacêutica
      ru: >-
        лекарство, препарат, аптека, таблетки, дозировка, вакцина, антибиотик, побочные,
        противопоказания, фармацевтический
      ar: >-
        دواء, الأدوية, صيدلية, جرعة, لقاح, مضاد حيوي, أقراص, آثار جانبية, عقاقير, صيدلي
      ja: >-
        医薬品, 薬局, 薬剤師, 処方, 副作用, ワクチン, 製薬, 錠剤, 服用, 治験, 調剤
  hospitals:
    name: {en: Hospitals and clinics, zh: 医院与诊所, fa: بیمارستان و درمانگاه}
    curlie: [Health, Business]
    keywords:
      en: >-
        hospital, hospitals, clinic, clinics, medical center, physicians, surgeon, surgeons,
        surgical, nursing, nurses, outpatient, inpatient, emergency department, urgent care,
        primary care, family medicine, patient portal, patient care, find a doctor, gp, icu,
        intensive care, radiology, cardiology, pediatrics, paediatric, orthopedic, orthopaedic,
        obstetrics, gynecology, dermatology, urology, neurology, ophthalmology, optometrist,
        anesthesia, physiotherapy, physical therapy, rehabilitation, palliative, ambulance,
        paramedic, midwife, maternity, board-certified, plastic surgery, telehealth, new patients,
        podiatry, transplant, lasik
      zh: >-
        医院, 门诊, 住院, 急诊, 科室, 挂号, 手术, 护士, 护理, 主任医师, 诊所, 外科, 内科, 儿科, 妇产科, 骨科, 眼科, 皮肤科, 泌尿外科, 放射科,
        三甲, 附属医院, 人民医院, 病房, 就诊, 诊疗, 医务人员, 重症, 麻醉, 超声, 微创, 卫生院, 医疗机构, 出院, 床位, 救护车, 会诊, 医患, 妇幼保健院,
        护理师, 复健, 看诊, 长照, 医管局, 整形
      fa: >-
        بیمارستان, درمانگاه, کلینیک, مطب, جراحی, جراح, پرستار, پرستاران, پرستاری, اورژانس,
        نوبت‌دهی, فوق تخصص, مراکز درمانی, رادیولوژی, ارتوپدی, زایمان, چشم‌پزشکی, اورولوژی, بیهوشی,
        فیزیوتراپی, توانبخشی, آمبولانس, مراقبت‌های ویژه, اتاق عمل, ویزیت, سرپایی, کادر درمان,
        پیوند عضو, مامایی, تخت بیمارستانی, ام‌آر‌آی
      de: >-
        Krankenhaus, Klinik, Klinikum, Arztpraxis, Facharzt, Hausarzt, Sprechstunde, Sprechzeiten,
        Chirurgie, Notaufnahme, Pflege, Ambulanz, Orthopädie, Radiologie, Kardiologie,
        Physiotherapie, Gemeinschaftspraxis, Allgemeinmedizin, Chefarzt, stationär, Reha
      fr: >-
        hôpital, clinique, chu, urgences, chirurgie, infirmier, hospitalisation, cabinet médical,
        chirurgien, radiologie, kinésithérapie
      es: >-
        hospital, clínica, urgencias, cirugía, enfermería, cirujano, centro médico,
        hospitalización, pediatría, fisioterapia, quirófano
      pt: >-
        hospital, clínica, pronto-socorro, cirurgia, enfermagem, cirurgião, internação, pediatria,
        fisioterapia, ambulatório
      ru: >-
        больница, клиника, поликлиника, хирургия, стационар, медсестра, хирург, скорая помощь,
        медицинский центр, реанимация, узи
      ar: >-
        مستشفى, عيادة, الطوارئ, جراحة, التمريض, جراح, مركز طبي, العناية المركزة, إسعاف, المستشفيات
      ja: >-
        病院, クリニック, 外来, 入院, 診療, 手術, 看護, 内科, 外科, 医院, 診療時間, 休診, 小児科
  mental-health:
    name: {en: Mental health, zh: 心理健康, fa: سلامت روان}
    curlie: [Health, Society]
    keywords:
      en: >-
        mental health, depression, anxiety, psychotherapy, psychotherapist, counseling,
        counselling, counselor, counsellor, therapist, psychologist, psychiatry, psychiatrist,
        psychiatric, bipolar, schizophrenia, ptsd, ocd, adhd, autism, trauma, addiction,
        substance abuse, alcoholism, rehab, sobriety, suicide, suicidal, self-harm,
        eating disorder, anorexia, panic attacks, phobia, insomnia, burnout, cbt, emdr,
        mindfulness, self-esteem, grief, coping, mental illness, psychoanalysis, psychosis,
        behavioral health, loneliness, alcoholics anonymous, depressive, anxious,
        therapy sessions, couples therapy, family therapy, lcsw, lmft, dbt, personality disorder,
        bulimia, crisis line, helpline, addiction treatment, relapse, substance use, bereavement,
        emotional wellbeing, neurodivergent, asperger's
      zh: >-
        心理健康, 心理咨询, 抑郁, 抑郁症, 焦虑, 焦虑症, 心理, 心理治疗, 咨询师, 精神科, 精神病, 精神分裂症, 双相, 强迫症, 自闭症, 孤独症, 多动症, 失眠,
        创伤, 成瘾, 戒毒, 戒酒, 自杀, 心理医生, 恐惧症, 厌食症, 心理障碍, 心理疏导, 精神卫生, 正念, 减压, 自卑, 忧郁症, 躁郁症, 咨商, 心理师, 身心科,
        精神分析, 来访者, 心理压力, 心理问题, 心理辅导, 心理危机, 精神疾病, 负面情绪, 社交恐惧, 人格障碍, 原生家庭, 认知行为, 催眠, 心理援助, 睡眠障碍
      fa: >-
        سلامت روان, افسردگی, اضطراب, روانشناس, روان‌شناس, روانپزشک, روانپزشکی, روان‌درمانی,
        روانشناسی, استرس, وسواس, دوقطبی, اسکیزوفرنی, اوتیسم, بیش‌فعالی, اعتیاد, ترک اعتیاد,
        خودکشی, بی‌خوابی, اختلال, اختلالات, روانی, فوبیا, پانیک, عزت نفس, اعتماد به نفس,
        روانکاوی, ذهن‌آگاهی, مرکز مشاوره, هیجانات, درمانگر, تاب‌آوری
      de: >-
        Psychotherapie, Depression, Depressionen, Angststörung, psychische, Psychiatrie,
        Psychologe, Psychotherapeutin, Burnout, Trauma, Verhaltenstherapie, ADHS, Autismus,
        Suizid, Essstörungen, Ängste, Stress, Psychosomatik, seelische, Suchtberatung
      fr: >-
        santé mentale, dépression, anxiété, psychothérapie, psychologue, psychiatrie, addiction,
        autisme, suicide, psychanalyse, burn-out
      es: >-
        salud mental, depresión, ansiedad, psicoterapia, psicólogo, psiquiatría, adicciones,
        autismo, suicidio, trastorno, autoestima
      pt: >-
        saúde mental, depressão, ansiedade, psicoterapia, psicólogo, psiquiatria, autismo,
        suicídio, transtorno, autoestima
      ru: >-
        депрессия, тревожность, психотерапия, психолог, психиатр, психическое, аутизм, стресс,
        невроз, панические, алкоголизм
      ar: >-
        الصحة النفسية, الاكتئاب, القلق, العلاج النفسي, طبيب نفسي, الإدمان, التوحد, الوسواس,
        اضطراب, الانتحار
      ja: >-
        うつ病, メンタルヘルス, カウンセリング, 精神科, 心療内科, 発達障害, ストレス, 依存症, 統合失調症, 不眠, 自閉症
  nutrition:
    name: {en: Nutrition, zh: 营养, fa: تغذیه}
    keywords:
      en: >-
        nutrition, nutritional, nutritionist, dietitian, diet, diets, dietary, vitamin, vitamins,
        supplements, supplement, nutrients, calories, weight loss, obesity, overweight,
        carbohydrates, carbs, antioxidants, omega-3, probiotics, cholesterol, metabolism, keto,
        intermittent fasting, healthy eating, bmi, magnesium, calcium, zinc, folate,
        saturated fat, whole grains, deficiency, gut health, superfoods, malnutrition, meal plan,
        low-carb, lose weight, amino acids, glycemic, collagen, nutrient, micronutrients,
        dietary fiber, protein intake, calorie, fatty acids, vitamin d, multivitamin,
        mediterranean diet, plant-based, processed foods, added sugar, dieting, slimming,
        appetite, blood sugar, body fat, potassium, whey
      zh: >-
        营养, 营养师, 膳食, 饮食, 维生素, 减肥, 热量, 卡路里, 脂肪, 碳水化合物, 膳食纤维, 矿物质, 补钙, 抗氧化, 益生菌, 胆固醇, 肥胖, 瘦身, 保健品,
        营养素, 摄入, 代谢, 微量元素, 叶酸, 鱼油, 节食, 低脂, 生酮, 体重, 营养不良, 富含, 氨基酸, 维他命, 减重, 保健食品, 营养学, 食疗, 多吃, 脂肪酸,
        膳食指南, 营养成分, 营养价值, 蛋白粉, 钙质, 粗粮, 控糖, 低糖, 代餐, 饱腹感, 摄取, 超重, 胡萝卜素
      fa: >-
        تغذیه, رژیم غذایی, ویتامین, کالری, لاغری, کاهش وزن, چاقی, اضافه وزن, کربوهیدرات, فیبر,
        آنتی‌اکسیدان, امگا, پروبیوتیک, کلسترول, متابولیسم, کلسیم, منیزیم, مواد مغذی, متخصص تغذیه,
        سوءتغذیه, چربی, کتوژنیک, سرشار, رژیم لاغری, غذای سالم, اشتها, پتاسیم, کارشناس تغذیه,
        ارزش غذایی, مواد معدنی, اسیدهای چرب, اسید فولیک, فقر آهن, ویتامین‌ها, مکمل غذایی,
        توده بدنی, وعده غذایی, فستینگ
      de: >-
        Ernährung, Ernährungsberatung, Vitamine, Nährstoffe, Abnehmen, Diät, Kalorien,
        Übergewicht, Nahrungsergänzung, Kohlenhydrate, Ballaststoffe, Stoffwechsel, Mineralstoffe,
        Cholesterin, Eiweiß, Fettsäuren, Adipositas, Intervallfasten
      fr: >-
        nutrition, diététicien, vitamines, calories, obésité, minceur, nutriments,
        compléments alimentaires, perte de poids, maigrir, glucides
      es: >-
        nutrición, dieta, vitaminas, calorías, obesidad, adelgazar, nutrientes, suplementos,
        nutricionista, colesterol, sobrepeso
      pt: >-
        nutrição, dieta, vitaminas, calorias, obesidade, emagrecer, nutrientes, suplementos,
        nutricionista, colesterol, emagrecimento
      ru: >-
        питание, диета, витамины, калории, ожирение, похудение, диетолог, углеводы, бады,
        холестерин, клетчатка
      ar: >-
        التغذية, حمية, فيتامين, سعرات, السمنة, رجيم, إنقاص الوزن, مكملات, الكوليسترول, الألياف
      ja: >-
        栄養, ダイエット, ビタミン, カロリー, サプリメント, 肥満, 栄養士, 糖質, 食物繊維, 乳酸菌
  fitness:
    name: {en: Fitness, zh: 健身, fa: تناسب اندام}
    curlie: [Health, Sports, Recreation]
    keywords:
      en: >-
        fitness, workout, workouts, gym, exercise, exercises, personal trainer, personal training,
        yoga, pilates, crossfit, bodybuilding, strength training, cardio, hiit, aerobics, zumba,
        squat, squats, deadlift, bench press, dumbbell, barbell, kettlebell, treadmill, reps, abs,
        glutes, biceps, muscle, muscles, stretching, conditioning, bootcamp, vinyasa, hatha,
        asana, barre, weight training, health club, push-ups, plank, hamstrings, fat burning, wod,
        physique, fitness center, fitness classes, group fitness, gym membership, yoga studio,
        yoga teacher, ashtanga, iyengar, reformer, resistance training, lunges, pull-ups, burpees,
        triceps, quads, bodyweight, hypertrophy, bodybuilder, core strength, warm-up, spin class,
        elliptical
      zh: >-
        健身, 健身房, 锻炼, 瑜伽, 普拉提, 私教, 肌肉, 增肌, 减脂, 有氧, 有氧运动, 力量训练, 深蹲, 硬拉, 卧推, 哑铃, 杠铃, 跑步机, 腹肌, 马甲线,
        俯卧撑, 仰卧起坐, 拉伸, 塑形, 健美, 健美操, 燃脂, 体脂, 体能, 核心肌群, 热身, 重训, 瑜珈, 体适能, 健身教练, 体式, 平板支撑, 臀部, 胸肌,
        广场舞, 瑜伽馆, 团课, 动感单车, 引体向上, 壶铃, 弹力带, 椭圆机, 肱二头肌, 背肌, 翘臀, 撸铁, 跳绳, 训练计划
      fa: >-
        تناسب اندام, بدنسازی, فیتنس, یوگا, پیلاتس, ایروبیک, کراس‌فیت, عضله, عضلات, عضله‌سازی,
        چربی‌سوزی, هوازی, دمبل, هالتر, تردمیل, حرکات کششی, برنامه تمرینی, پرورش اندام, پرس سینه,
        زومبا, فعالیت بدنی, پیاده‌روی, آمادگی جسمانی, پلانک, کراتین, دراز و نشست
      de: >-
        Fitness, Fitnessstudio, Yoga, Pilates, Krafttraining, Workout, Muskelaufbau,
        Personal Training, Ausdauer, Übungen, Muskeln, Probetraining, Kursplan, Bodybuilding,
        Hanteln, Rückenschule, Aerobic, Beweglichkeit
      fr: >-
        fitness, musculation, yoga, pilates, salle de sport, coach sportif, abdos, étirements,
        cardio, remise en forme
      es: >-
        fitness, gimnasio, yoga, pilates, musculación, entrenador personal, abdominales,
        sentadillas, estiramientos, pesas
      pt: >-
        fitness, musculação, ioga, pilates, treino, personal trainer, agachamento, alongamento,
        hipertrofia, abdominais
      ru: >-
        фитнес, тренировка, йога, пилатес, тренажерный, упражнения, мышцы, бодибилдинг,
        приседания, гантели
      ar: >-
        اللياقة, تمارين, كمال الأجسام, اليوغا, العضلات, بيلاتس, حرق الدهون
      ja: >-
        フィットネス, 筋トレ, ヨガ, ピラティス, ジム, ストレッチ, 筋肉, エクササイズ, パーソナルトレーニング, スクワット
  dentistry:
    name: {en: Dentistry, zh: 牙科, fa: دندانپزشکی}
    curlie: [Health, Business]
    keywords:
      en: >-
        dental, dentist, dentists, dentistry, teeth, tooth, orthodontics, orthodontist,
        orthodontic, braces, invisalign, dental implants, crowns, veneers, dentures, whitening,
        root canal, fillings, cavities, gum disease, gums, periodontal, periodontist, endodontic,
        oral surgery, oral health, oral hygiene, hygienist, wisdom teeth, dds, dmd, fluoride,
        floss, enamel, tooth decay, toothache, aligners, prosthodontics, tmj, maxillofacial,
        dental care, dental practice, dental clinic, family dentistry, cosmetic dentistry,
        pediatric dentistry, sedation dentistry, tooth extraction, gingivitis, plaque, sealants,
        molars, toothbrush, toothpaste, bruxism, mouthguard, bad breath, retainers
      zh: >-
        牙科, 口腔, 牙齿, 牙医, 种植牙, 正畸, 矫正, 洗牙, 补牙, 拔牙, 根管, 龋齿, 蛀牙, 牙周, 牙周炎, 牙龈, 智齿, 假牙, 义齿, 烤瓷牙, 牙冠, 牙套,
        刷牙, 牙痛, 牙结石, 口腔医院, 植牙, 齿科, 乳牙, 牙髓, 牙线, 咬合, 颌面, 全瓷, 牙釉质, 牙膏, 牙刷, 口臭, 牙菌斑, 牙齿美白, 贴面, 镶牙, 缺牙,
        磨牙, 门牙, 窝沟封闭, 口腔科, 口腔溃疡, 隐形矫正
      fa: >-
        دندانپزشکی, دندانپزشک, دندان, دندان‌ها, ایمپلنت, ارتودنسی, لمینت, عصب‌کشی, جرم‌گیری, لثه,
        پوسیدگی, دندان عقل, روکش دندان, بلیچینگ, مسواک, نخ دندان, دهان و دندان, دندان‌درد,
        اصلاح طرح لبخند, فلوراید, دندان‌پزشکی, کلینیک دندانپزشکی, کامپوزیت دندان, کاشت دندان,
        کشیدن دندان, درمان ریشه, دندان شیری, مینای دندان, خمیردندان, دهانشویه, بوی دهان,
        ارتودنتیست, دندانپزشکان, دندان مصنوعی
      de: >-
        Zahnarzt, Zahnarztpraxis, Zähne, Zahnmedizin, Kieferorthopädie, Zahnersatz, Prophylaxe,
        Karies, Parodontitis, Zahnreinigung, Wurzelbehandlung, Zahnspange, Bleaching, Zahnfleisch,
        Zahnärztin, Implantologie, Zahnheilkunde
      fr: >-
        dentiste, dentaire, dents, orthodontie, implant dentaire, carie, gencives,
        blanchiment dentaire, parodontie
      es: >-
        dentista, dental, dientes, odontología, ortodoncia, implantes, caries, encías, endodoncia,
        blanqueamiento
      pt: >-
        dentista, odontologia, dentes, ortodontia, implantes, cárie, gengiva, clareamento,
        dentária, odontológica
      ru: >-
        стоматология, стоматолог, зубов, зубы, имплантация, брекеты, кариес, ортодонт, десны,
        протезирование
      ar: >-
        الأسنان, طبيب أسنان, تقويم الأسنان, زراعة الأسنان, تسوس, اللثة, تبييض, ضرس
      ja: >-
        歯科, 歯医者, 虫歯, 歯周病, インプラント, 矯正, ホワイトニング, 入れ歯, 口腔, 歯科医院
  alternative-medicine:
    name: {en: Alternative medicine, zh: 传统与替代医学, fa: طب سنتی و مکمل}
    curlie: [Health, Business]
    keywords:
      en: >-
        acupuncture, acupuncturist, homeopathy, homeopathic, chiropractic, chiropractor,
        naturopathic, naturopathy, herbal, herbalist, ayurveda, ayurvedic, holistic, reiki,
        reflexology, aromatherapy, essential oils, massage, massage therapy, osteopathy,
        osteopath, chinese medicine, tcm, cupping, acupressure, shiatsu, hypnotherapy, hypnosis,
        kinesiology, craniosacral, remedies, natural remedies, energy healing, healing, qigong,
        meridians, moxibustion, tincture, bodywork, complementary medicine, alternative medicine,
        integrative, detox, bach flower, feldenkrais, alexander technique, medicinal plants
      zh: >-
        中医, 中药, 针灸, 推拿, 按摩, 拔罐, 艾灸, 刮痧, 穴位, 经络, 中医药, 草药, 中草药, 药材, 方剂, 气血, 阴虚, 阳虚, 脾胃, 补肾, 湿气, 辨证,
        偏方, 药膳, 本草纲目, 黄帝内经, 黄芪, 当归, 枸杞, 人参, 气功, 理疗, 足疗, 顺势疗法, 芳香疗法, 精油, 自然疗法, 整脊, 清热, 活血, 调理, 国医,
        跌打, 体质
      fa: >-
        طب سنتی, طب سوزنی, گیاهان دارویی, داروی گیاهی, حجامت, عطاری, مزاج, هومیوپاتی, طب ایرانی,
        طب اسلامی, ماساژ, زالودرمانی, بادکش, دمنوش, عرقیات, کایروپراکتیک, انرژی‌درمانی,
        رایحه‌درمانی, بلغم, سودا, صفرا, طب مکمل, درمان خانگی, گل گاوزبان, سیاه‌دانه, جوشانده,
        هیپنوتیزم, درمان گیاهی
      de: >-
        Heilpraktiker, Heilpraktikerin, Naturheilkunde, Homöopathie, Akupunktur, Osteopathie,
        Naturheilpraxis, Ayurveda, Massage, Reiki, Kinesiologie, Heilpflanzen, ganzheitlich,
        Chiropraktik, Shiatsu, Hypnose, Bachblüten, Globuli, TCM, Naturheilverfahren
      fr: >-
        acupuncture, homéopathie, ostéopathe, naturopathie, phytothérapie, sophrologie,
        réflexologie, huiles essentielles, médecine douce, hypnose
      es: >-
        acupuntura, homeopatía, osteopatía, naturopatía, fitoterapia, quiropráctica, reflexología,
        terapias naturales, masaje, plantas medicinales
      pt: >-
        acupuntura, homeopatia, osteopatia, naturopatia, fitoterapia, quiropraxia, massagem,
        florais, plantas medicinais, holística
      ru: >-
        гомеопатия, иглоукалывание, остеопатия, фитотерапия, народная медицина, массаж, аюрведа,
        настойка, целебные, отвар
      ar: >-
        الطب البديل, الحجامة, الأعشاب, الوخز بالإبر, الطب النبوي, تدليك, العلاج بالأعشاب,
        الطب الصيني
      ja: >-
        鍼灸, 漢方, 整体, 整骨院, マッサージ, ツボ, アロマセラピー, カイロプラクティック, 東洋医学, 指圧
  medical-devices:
    name: {en: Medical devices and labs, zh: 医疗器械与检验, fa: تجهیزات پزشکی و آزمایشگاه}
    curlie: [Health, Business]
    keywords:
      en: >-
        medical device, medical devices, medical equipment, diagnostics, clinical laboratory,
        lab testing, in vitro, ivd, medtech, implant, implants, catheter, catheters, stent,
        surgical instruments, prosthetics, orthotics, hearing aids, ultrasound, mri, ct scanner,
        medical imaging, pathology, assay, assays, reagents, blood test, test kits, point of care,
        ventilator, defibrillator, pacemaker, endoscope, wheelchair, medical supplies, iso 13485,
        genetic testing, specimen, patient monitoring, infusion pump, sterilization
      zh: >-
        医疗器械, 医疗设备, 体外诊断, 医学检验, 诊断试剂, 试剂盒, 医用耗材, 监护仪, 呼吸机, 内窥镜,
        植入物, 导管, 助听器, 轮椅, 血压计, 血糖仪, 检验科, 基因检测, 医学影像, 彩超, 手术器械, 假肢,
        制氧机
      fa: >-
        تجهیزات پزشکی, لوازم پزشکی, آزمایشگاه تشخیص طبی, کیت تشخیصی, مهندسی پزشکی, سمعک, ویلچر,
        فشارسنج, اکسیژن ساز, ونتیلاتور, پروتز, آزمایش خون, پاتوبیولوژی, تصویربرداری پزشکی,
        ابزار جراحی, سونوگرافی
      de: >-
        Medizintechnik, Medizinprodukte, Labordiagnostik, Sanitätshaus, Hörgeräte, Implantate,
        Prothesen, Rollstuhl, Medizingeräte
      fr: >-
        dispositifs médicaux, matériel médical, analyses médicales, prothèse, fauteuil roulant,
        imagerie médicale
      es: >-
        dispositivos médicos, equipos médicos, laboratorio clínico, prótesis, audífonos,
        análisis clínicos
      pt: >-
        dispositivos médicos, equipamentos médicos, análises clínicas, prótese, aparelho auditivo
      ru: >-
        медицинское оборудование, медтехника, лабораторная диагностика, протезы, тонометр
      ar: >-
        أجهزة طبية, معدات طبية, مستلزمات طبية, تحاليل طبية
      ja: >-
        医療機器, 臨床検査, 補聴器, 車椅子, 検査キット
  elder-care:
    name: {en: Elder and home care, zh: 养老与居家护理, fa: مراقبت از سالمندان}
    curlie: [Health, Home]
    keywords:
      en: >-
        senior living, assisted living, home care, nursing home, elder care, caregiver, caregivers,
        hospice, memory care, retirement community, skilled nursing, care home, home health,
        in-home care, palliative care, respite care, long-term care, seniors, elderly,
        older adults, aged care, independent living, caregiving, carers, companion care, geriatric,
        domiciliary care, residential care, adult day care
      zh: >-
        养老院, 养老服务, 居家养老, 敬老院, 护理院, 老年公寓, 护工, 临终关怀, 医养结合, 养老机构,
        失能老人, 长期护理, 老年人, 康养, 社区养老, 照护
      fa: >-
        سالمندان, سالمند, خانه سالمندان, پرستار سالمند, پرستاری در منزل, مراقبت در منزل, آسایشگاه,
        نگهداری سالمند, سالمندی, مراقبت تسکینی
      de: >-
        Pflegedienst, Altenpflege, Pflegeheim, Seniorenheim, betreutes Wohnen, Tagespflege, Hospiz,
        Pflegegrad, Seniorenresidenz
      fr: >-
        ehpad, maison de retraite, aide à domicile, personnes âgées, soins palliatifs, aidants
      es: >-
        residencia de ancianos, personas mayores, cuidadores, ayuda a domicilio, geriátrico
      pt: >-
        idosos, cuidador, casa de repouso, cuidados paliativos
      ru: >-
        дом престарелых, сиделка, пожилых, хоспис
      ar: >-
        رعاية المسنين, كبار السن, رعاية منزلية, دار المسنين
      ja: >-
        介護, 老人ホーム, デイサービス, 訪問看護, 高齢者
  public-health:
    name: {en: Public health, zh: 公共卫生, fa: بهداشت عمومی}
    curlie: [Health, Society]
    keywords:
      en: >-
        public health, epidemiology, health department, health policy, outbreak, epidemic,
        pandemic, cdc, world health organization, immunization, vaccination, disease control,
        health equity, quarantine, contact tracing, health ministry, global health,
        community health, health promotion, mortality rate, confirmed cases, health officials,
        health care reform, health disparities, occupational health, tobacco control
      zh: >-
        公共卫生, 疾控中心, 疫情, 防控, 卫健委, 流行病学, 预防接种, 传染病防治, 世界卫生组织, 确诊病例,
        医改, 健康教育, 卫生监督, 核酸检测, 防疫, 卫生局
      fa: >-
        بهداشت عمومی, وزارت بهداشت, سازمان جهانی بهداشت, واکسیناسیون, اپیدمی, همه‌گیری, قرنطینه,
        نظام سلامت, مرکز بهداشت, اپیدمیولوژی, بهداشت محیط, مبتلایان
      de: >-
        Gesundheitsamt, Gesundheitspolitik, Pandemie, Inzidenz, Impfpflicht, Infektionsschutz,
        Neuinfektionen
      fr: >-
        santé publique, épidémie, pandémie, vaccination, épidémiologie
      es: >-
        salud pública, epidemia, pandemia, vacunación, contagios
      pt: >-
        saúde pública, pandemia, vacinação, vigilância sanitária, casos confirmados
      ru: >-
        здравоохранение, эпидемия, пандемия, вакцинация, роспотребнадзор
      ar: >-
        الصحة العامة, وزارة الصحة, وباء, جائحة, التطعيم
      ja: >-
        公衆衛生, 保健所, 感染者, 予防接種, 感染拡大
