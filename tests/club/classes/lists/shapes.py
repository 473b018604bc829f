"""Lists in the shapes that school systems and people write, grouped by whom they hold."""

TWO = ["Tamsin Quill", "Odo Brack"]
WITH_TEACHER = [*TWO, "Ida Fenn"]
TURNED = ["Quill, Tamsin", "Brack, Odo"]
CHINESE = ["林晓岚", "欧阳子墨"]

GRADEBOOKS = {
    "Canvas, with muted marks": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Current Score\n"
        ",,,,,Manual Posting,\n    Points Possible,,,,,10.00,(read only)\n"
        '"Quill, Tamsin",11,S11,tquill,7B,9,90\n"Brack, Odo",12,S12,obrack,7B,7,70\n'
        '"Student, Test",99,,0f3a9c,7B,,\n',
        TURNED,
    ),
    "Canvas, names apart": (
        "LastName,FirstName,ID,SIS Login ID,Section\n    Points Possible,,,,\n"
        "Quill,Tamsin,11,tq,7B\nBrack,Odo,12,ob,7B\nStudent,Test,99,0f3a,7B\n",
        TWO,
    ),
    "Moodle": (
        '"First name",Surname,"ID number",Institution,Department,"Email address",'
        '"Course total (Real)","Last downloaded from this course"\n'
        "Tamsin,Quill,,,,tq@s.example,9.00,1772700000\nOdo,Brack,,,,ob@s.example,-,1772700000\n",
        TWO,
    ),
    "Moodle's participants, pasted": (
        "First name / Surname\tEmail address\tRoles\tGroups\n"
        "Tamsin Quill\ttq@s.example\tStudent\tNo groups\n"
        "Ida Fenn\tif@s.example\tTeacher, Manager\tNo groups\n"
        "Odo Brack\tob@s.example\tStudent\tNo groups\nOverall average\t\t\t\n",
        [TWO[0], "Ida Fenn", TWO[1]],
    ),
    "Moodle in German": (
        "Vorname,Nachname,ID-Nummer,E-Mail-Adresse,Kurs gesamt (Punkte)\n"
        "Tamsin,Quill,,tq@s.example,9\nOdo,Brack,,ob@s.example,7\n,Gesamtmittelwert,,,8\n",
        TWO,
    ),
    "Google Classroom's sheet": (
        "Chess 7B,,,5 Mar\nSection 1,,,Quiz 1\nLast name,First name,Email,10\n"
        "Class average,,,8\nQuill,Tamsin,tq@s.example,9\nBrack,Odo,ob@s.example,7\n",
        TWO,
    ),
    "Teams' marks, a row for each task": (
        "Full Name,First Name,Last Name,Email Address,Assignments,Points\n"
        "Tamsin Quill,Tamsin,Quill,tq@s.example,Forks,9\n"
        "Tamsin Quill,Tamsin,Quill,tq@s.example,Pins,8\n"
        "Odo Brack,Odo,Brack,ob@s.example,Forks,7\n",
        TWO,
    ),
    "Teams' attendance": (
        "Meeting Summary\nTotal Number of Participants\t3\nMeeting Title\tChess\n\n"
        "Full Name\tJoin Time\tDuration\tEmail\tRole\n"
        "Ida Fenn\t3/5/2026, 9:00\t1h\tif@s.example\tOrganizer\n"
        "Tamsin Quill\t3/5/2026, 9:01\t5m\ttq@s.example\tAttendee\n"
        "Tamsin Quill\t3/5/2026, 9:09\t51m\ttq@s.example\tAttendee\n"
        "Odo Brack\t3/5/2026, 9:02\t58m\tob@s.example\tAttendee\n".encode("utf-16"),
        ["Ida Fenn", *TWO],
    ),
    "PowerSchool": (
        "Student_Number\tLastFirst\tGrade_Level\tHome_Room\r"
        "1041\tQuill, Tamsin\t7\t7B\r1042\tBrack, Odo\t7\t7B\r",
        TURNED,
    ),
    "PowerSchool's scores": (
        "Teacher Name:,Ida Fenn\nClass:,Chess\nPoints Possible:,10\n"
        'Student Num,Student Name,Score\n1041,"Quill, Tamsin",9\n1042,"Brack, Odo",7\n',
        TURNED,
    ),
    "SIMS": (
        "Legal Surname,Legal Forename,Preferred Forename,Reg Group,UPN\n"
        "Quill,Thomasina,Tamsin,7B,A1\nBrack,Odo,Odo,7B,A2\n",
        TWO,
    ),
    "SIMS' class list": (
        'Class List Report: 7B\nName,Gender,DOB\n"Quill, Tamsin",F,01/02/2014\n'
        '"Brack, Odo",M,03/04/2014\nMales: 1 Females: 1\nPrinted on 05/03/2026\nPage 1 of 1\n',
        TURNED,
    ),
    "Brightspace": (
        "Username,Last Name,First Name,End-of-Line Indicator\n#tq,Quill,Tamsin,#\n#ob,Brack,Odo,#",
        TWO,
    ),
    "a form's answers": ("Timestamp,Your name\n5/3/2026,Tamsin Quill\n6/3/2026,Odo Brack", TWO),
    "Blackboard": (
        '"Last Name","First Name","Username","Student ID","Last Access"\n'
        '"Quill","Tamsin","tq","1","2026-03-05"\n"Brack","Odo","ob","2",""\n',
        TWO,
    ),
    "Untis": (
        "name\tlongName\tforeName\tgender\tklasse.name\n"
        "QuillTam\tQuill\tTamsin\tw\t7b\nBrackOdo\tBrack\tOdo\tm\t7b\n",
        TWO,
    ),
    "Pronote": (
        "Élève;Né(e) le;Classe\nQUILL Tamsin;01/02/2014;5B\nBRACK Odo;03/04/2014;5B\n"
        "Moyenne de la classe;;\n",
        ["QUILL Tamsin", "BRACK Odo"],
    ),
    "Pronote's marks": (
        "2 élèves;Moyenne;05/03\n;;Coef. 1\nQUILL Tamsin;14,5;15\nBRACK Odo;12;11\n"
        "Moy. du groupe :;13,25;13\n",
        ["QUILL Tamsin", "BRACK Odo"],
    ),
    "totals of every kind": (
        "Name,Mark\nTamsin Quill,9\nOdo Brack,7\nAverage,8\nMedian,8\nMax points,10\n"
        "Std. deviation,1\nTotal: 2\nNumber of pupils: 2\n2 students\n,16\n",
        TWO,
    ),
    "a total under the numbers": ("No,Name\n1,Tamsin Quill\n2,Odo Brack\nTotal,2\n", TWO),
}

HEADINGS = {
    "Name and Role": (
        "Name,Role\nTamsin Quill,Student\nOdo Brack,Pupil\nIda Fenn,Teacher\n",
        WITH_TEACHER,
    ),
    "roles under any heading": ("Name,Kind of\nTamsin Quill,Student\nOdo Brack,Student\n", TWO),
    "one pupil and a role": ("Name,Status\nOdo Brack,Student\n", ["Odo Brack"]),
    "Student over numbers": ("Student,Name\n1041,Tamsin Quill\n1042,Odo Brack\n", TWO),
    "a parent beside": (
        "Parent name,Pupil’s name,Parent email\nJo Quill,Tamsin Quill,j@h.example\n"
        "Al Brack,Odo Brack,a@h.example\n",
        TWO,
    ),
    "a form's title": ("Name:,Ms Fenn,Class:,7B\nNo,Pupil\n1,Tamsin Quill\n2,Odo Brack\n", TWO),
    "on every page": ("No,Name\n1,Tamsin Quill\nNo,Name\n2,Odo Brack\n", TWO),
    "under a title of one word": ("Pupils\nName\nTamsin Quill\nOdo Brack\n", TWO),
    "full and first names": ("Name,First name\nTamsin Quill,Tamsin\nOdo Brack,Odo\n", TWO),
    "Name for the first": ("Name,Surname\nTamsin,Quill\nOdo,Brack\n", TWO),
    "Last, First in quotes": ('"Last, First",Grade\n"Quill, Tamsin",7\n"Brack, Odo",7\n', TURNED),
    "Last, First without": ("Name\nQuill, Tamsin\nBrack, Odo\n", TURNED),
    "in the first cell's place": (",,\n,Name,Class\n,Tamsin Quill,7B\n,Odo Brack,7B\n", TWO),
    "German": ("Nr.;Familienname;Rufname\n1;Quill;Tamsin\n2;Brack;Odo\nDurchschnitt;;\n", TWO),
    "German, for all": ("Schüler*in;Klasse\nTamsin Quill;7b\nOdo Brack;7b\n", TWO),
    "German, of the pupil": ("Name des Schülers;Note\nTamsin Quill;1\nOdo Brack;2\n", TWO),
    "German roles": (
        "Name;Rolle\nTamsin Quill;Schülerin\nIda Fenn;Lehrer/in\nOdo Brack;Schüler\n",
        [TWO[0], "Ida Fenn", TWO[1]],
    ),
    "French": ("NOM;Prénom;Classe\nQuill;Tamsin;5B\nBrack;Odo;5B\n".encode("cp1252"), TWO),
    "French, of the pupil": (
        "Nom de l’élève;Prénom de l'élève;Nom du responsable\nQuill;Tamsin;X\nBrack;Odo;Y\n",
        TWO,
    ),
    "Spanish": ("Nº;Apellidos;Nombre;Grupo\n1;Quill;Tamsin;1A\n2;Brack;Odo;1A\n;Promedio;;\n", TWO),
    "Spanish, in one": ('Alumno/a,Unidad\n"Quill, Tamsin",1A\n"Brack, Odo",1A\n', TURNED),
    "two surnames": (
        "Primer apellido;Segundo apellido;Nombre\nGarcía;López;José Luis\nRuiz;;Inés\n",
        ["José Luis García López", "Inés Ruiz"],
    ),
    "Chinese": (
        "七年级二班名单\n序号,学号,姓名,性别,班级\n1,701,林晓岚,女,七2\n2,702,欧阳子墨,男,七2\n"
        ",,平均分,,\n共2人\n",
        CHINESE,
    ),
    "Chinese, names apart": ("姓,名\n林,晓岚\n欧阳,子墨\n", CHINESE),
    "Chinese, with wide commas": ("姓 名\uff0c班级\n林晓岚\uff0c七2\n欧阳子墨\uff0c七2\n", CHINESE),
    "traditional Chinese": ("座號,學生姓名\n1,林晓岚\n2,欧阳子墨\n", CHINESE),
    "two languages": ("No,姓名 Name\n1,林晓岚\n2,欧阳子墨\n", CHINESE),
    "first names alone": ("First name,Mark\nTamsin,1\nOdo,2\n", ["Tamsin", "Odo"]),
    "logins alone": ("Username\ntquill\nob2014\n", ["tquill", "ob2014"]),
    "addresses alone": ("Email\ntquill@s.example\nobrack@s.example\n", ["tquill", "obrack"]),
}

PASTED = {
    "numbers with brackets": ("1) Tamsin Quill\n(2) Odo Brack", TWO),
    "numbers alone": ("01 Tamsin Quill\n02 Odo Brack", TWO),
    "numbers with no space": ("1.Tamsin Quill\n#2 Odo Brack", TWO),
    "numbers with a dash": ("1 - Tamsin Quill\n2 - Odo Brack", TWO),
    "numbers from Word": ("1.\tTamsin Quill\n2.\tOdo Brack", TWO),
    "numbered and turned": ("1. Quill, Tamsin\n2. Brack, Odo", TURNED),
    "letters": ("a) Tamsin Quill\nb) Odo Brack", TWO),
    "bullets": ("• Tamsin Quill\n* Odo Brack", TWO),
    "bullets from Word": ("\uf0b7\tTamsin Quill\no\tOdo Brack", TWO),
    "boxes": ("- [ ] Tamsin Quill\n- [x] Odo Brack", TWO),
    "Chinese numbers": ("1、林晓岚\n2欧阳子墨", CHINESE),
    "a comma after each": ("Tamsin Quill,\nOdo Brack,", TWO),
    "quotes": ('"Quill, Tamsin"\n"Brack, Odo"', TURNED),
    "both orders": ("Tamsin Quill\nBrack, Odo", ["Tamsin Quill", "Brack, Odo"]),
    "two surnames, turned": (
        "García López, José Luis\nRuiz Mora, Inés",
        ["García López, José Luis", "Ruiz Mora, Inés"],
    ),
    "a title": ("Class 7B\nTamsin Quill\nOdo Brack", TWO),
    "a title with a comma": ("Chess club, autumn 2026\n\nTamsin Quill\nOdo Brack", TWO),
    "a title with a colon": ("Those who came:\nTamsin Quill\nOdo Brack", TWO),
    "a class and its teacher": ("7B\nTeacher: Ida Fenn\nTamsin Quill\nOdo Brack", TWO),
    "a comment": ("# from the office, by mail\nTamsin Quill\nOdo Brack", TWO),
    "one line": ("Tamsin Quill, Odo Brack, and Ida Fenn", [*TWO, "Ida Fenn"]),
    "three to a line": (
        "Tamsin Quill, Odo Brack, Al Wu\nIda Fenn, Bo Li, Cy Ng",
        [*TWO, "Al Wu", "Ida Fenn", "Bo Li", "Cy Ng"],
    ),
    "one line of first names": ("Tamsin, Odo, Ida", ["Tamsin", "Odo", "Ida"]),
    "one line in Chinese": ("林晓岚、欧阳子墨", CHINESE),
    "one pupil, turned": ("Quill, Tamsin", ["Quill, Tamsin"]),
    "Outlook's recipients": ("Quill, Tamsin <tq@s.example>; Brack, Odo <ob@s.example>", TURNED),
    "Gmail's recipients": (
        'Tamsin Quill <tq@s.example>, "Brack, Odo" <ob@s.example>',
        ["Tamsin Quill", "Brack, Odo"],
    ),
    "names with addresses": ("Tamsin Quill <tq@s.example>\nOdo Brack (ob@s.example)", TWO),
    "names beside addresses": ("Tamsin Quill,tq@s.example\nOdo Brack,ob@s.example", TWO),
    "names beside roles": (
        "Tamsin Quill,Student\nOdo Brack,Student\nIda Fenn,Teacher",
        WITH_TEACHER,
    ),
    "names beside marks": ("Tamsin Quill\t9\nOdo Brack\t7", TWO),
    "a table from a chat": (
        "```\n| # | Name |\n|---|:---|\n| 1 | Tamsin Quill |\n| 2 | Odo Brack |\n```",
        TWO,
    ),
    "a table from a PDF": (
        "No   Name           Class\n1    Tamsin Quill   7B\n2    Odo Brack   7B",
        TWO,
    ),
    "pupils who are numbered": ("Player 1\nPlayer 2", ["Player 1", "Player 2"]),
}

# Each with the choice that settles it.
UNCLEAR = {
    "a second column": ("Ana,7B\nBen,7B", "columns"),
    "two columns of names": ("Tamsin,Quill\nOdo,Brack", "columns"),
    "two columns from a sheet": ("Quill\tTamsin\nBrack\tOdo", "columns"),
    "houses after commas": ("Tamsin Quill, Red\nOdo Brack, Red", "columns"),
    "headings in another language": ("Etunimi;Sukunimi\nTamsin;Quill\nOdo;Brack", "columns"),
    "one heading in another language": ("Nimi\nTamsin Quill\nOdo Brack", "heading"),
    "lists side by side": ("Name,Name\nTamsin Quill,Ida Fenn\nOdo Brack,Bo Li", "columns"),
    "a heading in the middle": ("Tamsin Quill\nOdo Brack\nPlayers\nIda Fenn", "heading"),
    "two pupils or one": ("Tamsin Quill, Odo Brack", "delimiter"),
    "a class and no name": ("Name,Class\nAna,7B\n,7B\n", "leave_out"),
    "a comma without quotes": ("Name,Class\nAna Li,7B\nQuill, Tamsin,7B\n", "take"),
    "a quote that swallows a row": ('Name,Class\n"Ana,7B\nBen",7B\nCai,7B\n', "leave_out"),
    "the same in another column": ('Name,Note\nAna,"x\nBen,y"\nCai,z\n', "take"),
    "a second class": ("Class 7B\nTamsin Quill\nClass 8C\nOdo Brack", "take"),
    "teachers further down": ("Students\nTamsin Quill\nTeachers\nIda Fenn", "take"),
    "a second list": ("First name,Last name\nAna,Li\nSurname,Forename\nBrack,Odo", "take"),
    "classes in the names": ("Tamsin Quill 7B\nOdo Brack 7B", "take"),
    "a role in a name": ("Tamsin Quill\nIda Fenn (teacher)\nOdo Brack", "take"),
    "a sentence": ("Here are the names of all who want to play\nTamsin Quill\nOdo Brack", "take"),
    "lost letters": ("Name\nJ?rg Waldvogel\nOdo Brack", "take"),
    "a spreadsheet's error": ("Name,Class\nAna,7B\n#REF!,7B\n", "take"),
    "a gradebook's unknown row": (
        "Last name,First name,Email\nCategory,,\nQuill,Tamsin,t@s.example\nBrack,Odo,o@s.example",
        "take",
    ),
    "the same in Canvas": (
        "Student,ID,Section\nMöjliga poäng,,\nTamsin Quill,1,7B\nOdo Brack,2,7B",
        "take",
    ),
    "first names under an unknown heading": ("Nachname;Vorn.\nQuill;Tamsin\nBrack;Odo", "columns"),
    "a name on two lines": ('Name\n"Tamsin\nQuill"\nOdo Brack', "take"),
    "ratings in the names": ("Tamsin Quill 1200\nOdo Brack 950", "take"),
    "numbers on one line": ("1. Tamsin Quill 2. Odo Brack", "take"),
    "spaces between Chinese names": ("林晓岚 欧阳子墨 张三", "take"),
    "two to a line": ("Tamsin Quill, Odo Brack\nIda Fenn, Bo Li", "delimiter"),
    "the teacher on top": ("Mrs Fenn\nTamsin Quill\nOdo Brack", "take"),
    "an empty place": ("Name\nTamsin Quill\nN/A\nOdo Brack", "take"),
    "the best mark, or a boy": ("Name,Mark\nTamsin Quill,9\nOdo Brack,7\nMax,9", "take"),
    "a register": ("Name,Day\n" + "Ana,1\nBen,1\nCai,1\n" * 2, "take"),
    "a name without end": (f"Name\nOdo Brack\n{'a' * 101}", "leave_out"),
    "another encoding": ("Name\nZoë Müllner\nRené Lavignot".encode("mac_roman"), "encoding"),
}
