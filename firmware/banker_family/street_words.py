"""The words of a street's name that do not tell it from others. Those in sets are case-folded."""


def _set(words: str) -> set[str]:
    return set(words.split())


# What kind of place it is, before the name proper.
OPENING = _set(
    "avenue av ave rue boulevard bd blvd place pl allée quai chemin impasse cours faubourg route passage square "
    "promenade esplanade rond-point gare compagnie société calle c/ avenida avda plaza paseo glorieta ronda camino "
    "carrera carretera rambla travesía bulevar estación compañía carrer avinguda passeig plaça rua praça travessa "
    "estação via vía viale vicolo corso piazza piazzale largo strada bastioni parco lungomare stazione società ulica "
    "ul aleja aleje al plac rondo osiedle dworzec strasse platz allee weg bahnhof laan plein station "
    "montée náměstí bulevardul calea"
)
# The same, after it.
CLOSING = _set(
    "avenue ave street st road rd lane square sq place pl gardens gdns boulevard blvd drive way court crescent "
    "terrace close row parade highway parkway station stn railroad rr railway company co strasse str platz allee weg "
    "gasse ufer damm ring chaussee bahnhof straat laan plein przedmieście high anlage ulice náměstí utca út iela "
    "caddesi"
)
# Joined to the end of it, each with its usual short form if it has one.
ENDINGS = (
    ("straße", "str."),
    ("strasse", "str."),
    ("straat", "str."),
    ("platz", "pl."),
    ("plein", "pl."),
    ("hauptbahnhof", "hbf."),
    ("bahnhof", "bhf."),
    ("gracht", "gr."),
    ("gasse", "g."),
    ("allee", ""),
    ("chaussee", ""),
    ("damm", ""),
    ("anlage", ""),
    ("stieg", ""),
    ("weg", ""),
    ("laan", ""),
    ("singel", ""),
    ("kade", ""),
    ("gatan", ""),
    ("gade", ""),
    ("vägen", ""),
    ("katu", ""),
)
LITTLE = _set(
    "the of de du des la le les à au aux del el los las y di da do dos das dei degli della delle dello der die den "
    "dem am an im zum zur von van het ten ter sur sobre"
)
ELIDED = ("d'", "l'", "dell'")
ARTICLES = ("La", "Le", "Les", "El", "Los", "Las")  # With a capital, they belong to the name.
SAINTS = {"Saint": "St", "Sainte": "Ste", "Sankt": "St", "Sint": "St", "San": "S.", "Santa": "S."}
# The usual short forms of those that close an English name.
ABBREVIATIONS = {
    "Avenue": "Ave",
    "Street": "St",
    "Road": "Rd",
    "Square": "Sq",
    "Place": "Pl",
    "Gardens": "Gdns",
    "Boulevard": "Blvd",
    "Station": "Stn",
    "Railroad": "RR",
    "Company": "Co.",
}
# A station should still look like one, if there is room.
STATIONS = {
    "estación": "Est.",
    "estação": "Est.",
    "stazione": "Staz.",
    "dworzec": "Dw.",
    "bahnhof": "Bhf.",
    "gare": "Gare",
}
