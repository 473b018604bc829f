"""The words that head a list's columns, and that name roles."""

import re
from functools import lru_cache

from .choices import Meaning
from .names import words_in

# All are without case, accents, spaces or punctuation.
PUPILS = """
    student students pupil pupils learner learners child children player players participant
    participants member members attendee schuler schulerin schulerinnen schueler teilnehmer
    teilnehmerin kind eleve eleves etudiant etudiante etudiants apprenant alumno alumna alumnos
    alumnas alumnoa alumnado estudiante estudiantes 学生 學生 学员 学生名单
"""
STAFF = """
    teacher teachers coteacher editingteacher noneditingteacher instructor tutor ta staff
    teachingassistant assistant coach owner organizer organiser coorganizer manager admin
    administrator designer observer parent guardian lehrer lehrerin lehrkraft trainer trainerin
    besitzer enseignant enseignante professeur professeure prof proprietaire profesor profesora
    docente maestro maestra propietario 教师 老师 教師 老師 班主任 助教 家长
"""
# Where several columns could mean one thing, the earlier word wins.
HEADINGS = {
    Meaning.NAME: f"""
        fullname fullnames completename vollstandigername vorundnachname vornamenachname
        namevorname nachnamevorname nomcomplet nomprenom prenomnom nometprenom nomsetprenoms
        nometprenoms prenometnom nombrecompleto nombreyapellidos nombreyapellido nombresyapellidos
        apellidosynombre apellidosynombres apellidoynombre apellidosnombre 姓名 全名 氏名
        lastfirst firstlast lastfirstmiddle lastnamefirstname firstnamelastname firstandlastname
        surnameforename forenamesurname firstnamesurname surnamefirstname displayname sortablename
        yourname whatisyourname
        anzeigename {PUPILS} name names namen nom noms nombre nombres 名字 naam nome имя фио
    """,
    Meaning.FIRST: """
        preferredforename preferredfirstname firstname firstnames first forename forenames
        givenname givennames christianname legalforename legalfirstname fname vorname vornamen
        rufname prenom prenoms prenom1 prenomdusage primernombre 名 voornaam
    """,
    Meaning.LAST: """
        preferredsurname preferredlastname lastname lastnames last surname surnames familyname
        legalsurname legallastname lname nachname familienname zuname langname longname
        nomdefamille nomdusage apellidos apellido primerapellido apellido1 1erapellido
        apellidopaterno 姓 姓氏 achternaam cognome sobrenome фамилия
    """,
    Meaning.USERNAME: """
        username usernames login loginname account accountname benutzername anmeldename
        nomdutilisateur identifiant usuario nombredeusuario 用户名 账号 帳號
    """,
    Meaning.CLASS: """
        class classname klasse klassename klassen classe clase 班级 班級 班别 班 行政班 reggroup
        reg registrationgroup tutorgroup formgroup form homeroom division div section grupo
        unidad group gruppe groupe
    """,
    Meaning.ROLE: "role roles rolle rol usertype 角色 身份",
    Meaning.EMAIL: """
        email emailaddress mail emailadresse mailadresse courriel adresseemail adressemail
        adressedecourriel adresseelectronique correo correoelectronico direcciondecorreo 邮箱
        电子邮箱 电子邮件 电子邮件地址 電子郵件
    """,
    Meaning.ID: """
        id idnumber userid sisuserid sisloginid upn uln admissionnumber admissionno adno idnummer
        matrikelnummer externkey ine numerodidentification numerodeid nia nie dni matricula 学号
        學號 学籍号
    """,
    # Of no use, but they show that a row is a heading.
    Meaning.IGNORE: """
        no nr n num number nummer numero 序号 编号 座号 grade gradelevel year yeargroup gender sex
        dob dateofbirth birthdate age rating middlename geschlecht geburtsdatum sexe nele neele
        datedenaissance sexo fechadenacimiento curso 性别 年级
    """,
}
RANKED = {
    word: (meaning, rank)
    for meaning, words in HEADINGS.items()
    for rank, word in enumerate(words.split())
}
# Spanish lists give each of two surnames a column.
SECOND_SURNAMES = {"segundoapellido", "apellido2", "2oapellido", "apellidomaterno"}
RANKED |= dict.fromkeys(SECOND_SURNAMES, (Meaning.LAST, 100))
PUPIL_ROLES, STAFF_ROLES = set(PUPILS.split()), set(STAFF.split())

_PUPIL = "|".join(sorted(PUPIL_ROLES | {"schulers"}, key=len, reverse=True))
# As in "Student's first name" and "Nom de l'élève".
OF_A_PUPIL = re.compile(rf"(?:{_PUPIL})s?(.+)|(.+?)(?:del|dela|de|des|der|of|ofthe)?(?:{_PUPIL})")
NUMBER = {"no", "nr", "n", "num", "number", "nummer", "numero"}
LONGEST_HEADING = 60


def heading_word(cell: str) -> str:
    """Without what is in brackets, or the endings of `Schüler*in` and `Alumno/a`."""
    bare = re.sub(r"[(\uff08].*[)\uff09]|[*:_/]-?in(nen)?\b", "", cell[:LONGEST_HEADING])
    return "".join(words_in(bare.replace("#", " no ")))


@lru_cache(1024)
def meaning_of(cell: str) -> tuple[Meaning, int] | None:
    """With its rank among headings of that meaning. None for a cell that is no known heading."""
    word = heading_word(cell)
    # Pronote heads the names with their count.
    word = re.sub(r"^\d+(?=eleves$)", "", word)
    if word in RANKED:
        return RANKED[word]
    if cell.startswith("#") and word.removeprefix("no") in RANKED:
        return RANKED[word.removeprefix("no")]
    qualified = OF_A_PUPIL.fullmatch(word)
    rest = (qualified[1] or qualified[2]) if qualified else ""
    if rest in NUMBER:
        return Meaning.ID, -1
    if rest in RANKED and rest not in PUPIL_ROLES:
        meaning, rank = RANKED[rest]
        return meaning, rank - len(RANKED)
    # A form in two languages: "姓名 / Name".
    halves = [half for half in re.split(r"[/|\n]|(?<=[\u3400-\u9fff]) ?(?=[A-Z])", cell) if half]
    if len(halves) == 2:
        one, other = (RANKED.get(heading_word(half)) for half in halves)
        return one if one and other and one[0] == other[0] else None
    return None


def is_staff_role(cell: str) -> bool:
    return any(heading_word(role) in STAFF_ROLES for role in cell.split(","))


def is_role(cell: str) -> bool:
    return heading_word(cell) in PUPIL_ROLES or is_staff_role(cell)
