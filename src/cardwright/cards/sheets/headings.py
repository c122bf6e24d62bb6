"""What headings and sheets' names usually mean, in several languages. Only whole words count."""

import re
from functools import lru_cache

from cardwright.documents.spreadsheets import heading_key

# Of two columns for one role, that whose heading comes first here has it.
_HEADINGS = {
    "name": "name cardname title cardtitle card nom titre nombre titulo nome naam titel karte"
    " kartenname carte carta nazwa navn namn nazev jmeno название имя שם 名前 カード名 名称",
    "prompt": "front fronttext prompt prompts question questions word words term phrase"
    " vorderseite frage wort recto mot pregunta palabra domanda pytanie вопрос слово",
    "type": "type cardtype typ kartentyp tipo тип",
    "copies": "copies quantity qty numberofcopies numcopies noofcopies ofcopies ofcards numcards"
    " numberofcards noofcards cardcount count indeck numberindeck deckcount printcount printqty"
    " duplication duplicates dupes repeat repeats multiples quant amount anzahl menge quantite"
    " exemplaires cantidad copias quantita quantidade aantal antal ilosc pocet количество 枚数",
    "picture": "art artwork image picture photo photograph img illustration imagefile imagepath"
    " imagename artfile picturefile cardimage cardart file filename bild foto imagen immagine"
    " imagem afbeelding картинка",
    "back": "back cardback backimage backart backpicture backtext ruckseite dos verso"
    " reverso retro",
    "icon": "icon icone icono icona ikona symbol gameicon",
    "id": "id cardid",
    "number": "# no nr num number cardno cardnumber collectornumber nummer numero",
    "artist": "artist illustrator photographer artby kunstler illustrateur artiste artista",
    "flavour": "story flavor flavour flavortext flavourtext lore quote fluff zitat"
    " citation ambiance",
    "text": "text cardtext rules rulestext ruletext rule effecttext abilitytext effect effects"
    " ability abilities description desc body fahigkeit capacite habilidad regeltext effekt"
    " beschreibung texte effet texto efecto descripcion testo effetto tekst текст эффект описание",
    "cost": "cost manacost price mana energy gold kosten preis cout prix coste costo custo koszt"
    " cena стоимость цена",
    "colour": "color colour framecolor framecolour faction element suit house clan school category"
    " team deck farbe fraktion kategorie couleur categorie famille faccion categoria",
    "small print": "set edition expansion version rarity seltenheit rarete rareza",
    "line": "answer answers definition meaning translation antwort reponse respuesta risposta",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_ROLES = {heading_key(word): role for word, role in _ROLES.items()}
_RANKS = {word: rank for rank, word in enumerate(_ROLES)}
_REMARKS = re.compile(
    r"(design|designers?|dev|my|playtest|private|internal|balance|art)?"
    r"(notes?|remarks?|comments?)|todo|notizen|kommentare?|notas|remarques|uwagi|заметки"
)
_WITHDRAWN = re.compile(
    r"\b(removed|unused|deleted|deprecated|scrapped|retired|rejected|archived?|backup|copy of)\b"
    r"|^(old|cut)( cards?| versions?)?$|\((old|cut)\)|[ _-]old$|^(card )?ideas$",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"((grand |sub-?)?totals?|sum|summe|gesamt|totale|suma|razem|итого|合計)( cards)?:?"
    r"|(deck size|(number|no\.?|#) of cards|cards in (all|total|(the )?deck)):?",
    re.IGNORECASE,
)
_COPIES = re.compile(r"\b(copies|qty|quantity|how many|print run|amt)\b", re.IGNORECASE)
_HELPER = re.compile(
    r"\b(icons?|symbols?|look ?ups?|keywords?|glossary|calc\w*|stats|statistics|summary|totals?"
    r"|analysis|balanc\w+|pivot|settings|config|lists?|change ?log|to ?do|read ?me|instructions)\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def role_of(heading: str) -> str:
    return _ROLES.get(heading_key(heading)) or "copies" * bool(_COPIES.search(heading))


def rank(heading: str) -> int:
    return _RANKS.get(heading_key(heading), len(_RANKS))


def is_remarks(heading: str) -> bool:
    """A heading that no misspelt field would have, and that many sheets do."""
    return bool(_REMARKS.fullmatch(heading_key(heading)))


def is_marked(name: str) -> bool:
    """A column or a sheet that a # marks as the designer's own notes."""
    return bool(re.match(r"#(?! ?(of )?copies$).", name, re.IGNORECASE))


def is_withdrawn(sheet: str) -> bool:
    return is_marked(sheet) or bool(_WITHDRAWN.search(sheet))


def is_total(label: str) -> bool:
    return bool(_TOTAL.fullmatch(label))


def is_helper(sheet: str) -> bool:
    return bool(_HELPER.search(sheet.replace("_", " ")))
