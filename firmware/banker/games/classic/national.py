"""The names on six countries' classic boards. Their sums are the classic ones.

A text holds half a side of the board, since the image packs short texts and spends flash on each.
The name that fits the screen is in brackets, or after a bar.
"""

_GERMAN = (
    "Los;Badstraße;[Gemeinschaft]sfeld;Turmstraße;Einkommensteuer|Eink.-Steuer",
    "Südbahnhof;Chausseestraße|Chausseestr.;Ereignisfeld;Elisenstraße;Poststraße",
    "Gefängnis|Nur zu Besuch;Seestraße;Elektrizitätswerk|E-Werk;Hafenstraße;Neue Straße",
    "Westbahnhof;Münchner Straße|Münchner Str.;[Gemeinschaft]sfeld;Wiener Straße;Berliner Straße|Berliner Str.",
    "Frei Parken;Theaterstraße;Ereignisfeld;Museumstraße;Opernplatz",
    "Nordbahnhof;Lessingstraße;Schillerstraße|Schillerstr.;Wasserwerk;Goethestraße",
    "Gehen Sie in das Gefängnis|Ins Gefängnis;Rathausplatz;Hauptstraße;[Gemeinschaft]sfeld;Bahnhofstraße",
    "Hauptbahnhof;Ereignisfeld;Parkstraße;Zusatzsteuer;Schlossallee",
)
_FRENCH = (
    "Départ;Boulevard de [Belleville];Caisse de communauté|Communauté;Rue Lecourbe;Impôt sur le revenu|Impôt revenu",
    "Gare [Montparnasse];Rue de [Vaugirard];Chance;Rue de [Courcelles];Avenue de la [République]",
    "Prison|Simple visite;Boulevard de la Villette|La Villette;Compagnie d'électricité|Électricité;"
    "Avenue de [Neuilly];Rue de [Paradis]",
    "Gare de Lyon;Avenue Mozart;Caisse de communauté|Communauté;Boulevard [Saint-Michel];Place Pigalle",
    "Parc gratuit;Avenue [Matignon];Chance;Boulevard [Malesherbes];Avenue [Henri-Martin]",
    "Gare du Nord;Faubourg [Saint-Honoré];Place de la Bourse|La Bourse;Compagnie des eaux|Cie des eaux;"
    "Rue [La Fayette]",
    "Allez en prison|Va en prison;Avenue de [Breteuil];Avenue Foch;Caisse de communauté|Communauté;"
    "Boulevard des [Capucines]",
    "Gare [Saint-Lazare];Chance;Avenue des Champs-Élysées|Champs-Élys.;Taxe de luxe;Rue de la Paix|La Paix",
)
_SPANISH = (
    "Salida;Ronda de [Valencia];Caja de [Comunidad];Plaza [Lavapiés];Impuesto sobre el capital|Imp. capital",
    "Estación de Goya|Est. de Goya;Glorieta Cuatro Caminos|4 Caminos;Suerte;Avenida de Reina Victoria|R. Victoria;"
    "Calle [Bravo Murillo]",
    "Cárcel|Cárcel/visita;Glorieta de [Bilbao];Compañía de [Electricidad];Calle Alberto Aguilera|A. Aguilera;"
    "Calle [Fuencarral]",
    "Estación de las Delicias|Est. Delicias;Avenida [Felipe II];Caja de [Comunidad];Calle [Velázquez];Calle Serrano",
    "[Parking] gratuito;Avenida de [América];Suerte;Calle María de Molina|María Molina;Calle [Cea Bermúdez]",
    "Estación del Mediodía|Est. Mediodía;Avenida de los Reyes Católicos|R. Católicos;Calle Bailén;"
    "Compañía Distribución de Aguas|Cía. de Aguas;Plaza de España|Pl. de España",
    "Ve a la cárcel|A la cárcel;Puerta del Sol|Puerta Sol;Calle Alcalá;Caja de [Comunidad];Gran Vía",
    "Estación del Norte|Est. Norte;Suerte;Paseo de la [Castellana];Impuesto de lujo|Imp. de lujo;Paseo del [Prado]",
)
_ITALIAN = (
    "Via!;Vicolo Corto;Probabilità;Vicolo Stretto|Vic. Stretto;Tassa patrimoniale|Patrimoniale",
    "Stazione Sud;Bastioni [Gran Sasso];Imprevisti;Viale [Monterosa];Viale Vesuvio",
    "Prigione|Transito;Via Accademia;Società [Elettrica];Corso Ateneo;Piazza [Università]",
    "Stazione Ovest|Staz. Ovest;Via Verdi;Probabilità;Corso [Raffaello];Piazza Dante",
    "[Parcheggio] gratuito;Via [Marco Polo];Imprevisti;Corso [Magellano];Largo Colombo",
    "Stazione Nord;Viale [Costantino];Viale Traiano;Società Acqua Potabile|Acqua Potab.;Piazza [Giulio Cesare]",
    "In prigione!;Via Roma;Corso Impero;Probabilità;Largo Augusto",
    "Stazione Est;Imprevisti;Viale dei [Giardini];Tassa di lusso|Tassa lusso;Parco della [Vittoria]",
)
_DUTCH = (
    "Start;Dorpsstraat;Algemeen Fonds|Alg. Fonds;Brink;Inkomstenbelasting|Inkomstenbel.",
    "Station Zuid;Steenstraat;Kans;Ketelstraat;Velperplein",
    "Gevangenis|Op bezoek;[Barteljoris]straat;[Elektriciteit]sbedrijf;Zijlweg;Houtstraat",
    "Station West;Neude;Algemeen Fonds|Alg. Fonds;Biltstraat;Vreeburg",
    "Vrij parkeren;A-Kerkhof;Kans;Grote Markt;Herestraat",
    "Station Noord;Spui;Plein;Waterleiding;Lange Poten",
    "Ga naar de gevangenis|Naar de cel;Hofplein;Blaak;Algemeen Fonds|Alg. Fonds;Coolsingel",
    "Station Oost;Kans;Leidsestraat;Extra belasting|Extra belast.;Kalverstraat",
)
_POLISH = (
    "Start;Ulica [Konopacka];Kasa Społeczna|Kasa Społ.;Ulica [Stalowa];[Podatek] dochodowy",
    "Dworzec Zachodni|Dw. Zachodni;Ulica [Radzymińska];Szansa;Ulica [Jagiellońska];Ulica [Targowa]",
    "Więzienie|Odwiedziny;Ulica [Płowiecka];Elektrownia;Ulica [Marsa];Ulica [Grochowska]",
    "Dworzec Gdański|Dw. Gdański;Ulica [Obozowa];Kasa Społeczna|Kasa Społ.;Ulica [Górczewska];Ulica [Wolska]",
    "Bezpłatny parking|Parking;Ulica [Mickiewicza];Szansa;Ulica [Słowackiego];Plac Wilsona",
    "Dworzec Wschodni|Dw. Wschodni;Ulica [Świętokrzyska];[Krakowskie] Przedmieście;Wodociągi;Nowy Świat",
    "Idź do więzienia|Do więzienia;Plac [Trzech Krzyży];Ulica [Marszałkowska];Kasa Społeczna|Kasa Społ.;"
    "Aleje [Jerozolimskie]",
    "Dworzec Centralny|Dw. Centralny;Szansa;Ulica [Belwederska];[Domiar] podatkowy;Aleje [Ujazdowskie]",
)


def names(country: str) -> list[str]:
    """For each space. The files build reads only the table that is named."""
    if country in ("de", "fr"):
        texts = _GERMAN if country == "de" else _FRENCH
    elif country in ("es", "it"):
        texts = _SPANISH if country == "es" else _ITALIAN
    else:
        texts = _DUTCH if country == "nl" else _POLISH
    return [_with_bar(name) for text in texts for name in text.split(";")]


def _with_bar(name: str) -> str:
    if "[" not in name:
        return name
    return name.replace("[", "").replace("]", "") + "|" + name[name.find("[") + 1 : name.find("]")]
