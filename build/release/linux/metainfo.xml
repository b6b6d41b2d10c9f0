<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.dots_and_elevens.game</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Dots &amp; Elevens</name>
  <summary>Two card games for the whole family</summary>
  <summary xml:lang="fr">Deux jeux de cartes pour toute la famille</summary>
  <summary xml:lang="de">Zwei Kartenspiele für die ganze Familie</summary>
  <summary xml:lang="es">Dos juegos de cartas para toda la familia</summary>
  <summary xml:lang="it">Due giochi di carte per tutta la famiglia</summary>
  <summary xml:lang="nl">Twee kaartspellen voor het hele gezin</summary>
  <description>
    <p>A card table for 2 to 6 people or robots at one screen, from age 7. It has lessons, puzzles, a journey with stars, and a voice that reads aloud.</p>
    <p xml:lang="fr">Une table de jeu pour 2 à 6 personnes ou robots devant le même écran, dès 7 ans. Elle propose des leçons, des casse-tête, un voyage avec des étoiles et une voix qui lit les textes.</p>
    <p xml:lang="de">Ein Kartentisch für 2 bis 6 Personen oder Roboter an einem Bildschirm, ab 7 Jahren. Dazu gibt es Lektionen, Rätsel, eine Reise mit Sternen und eine Stimme, die vorliest.</p>
    <p xml:lang="es">Una mesa de cartas para 2 a 6 personas o robots en una sola pantalla, a partir de 7 años. Tiene lecciones, acertijos, un viaje con estrellas y una voz que lee los textos.</p>
    <p xml:lang="it">Un tavolo da gioco per 2-6 persone o robot davanti allo stesso schermo, dai 7 anni. Ci sono lezioni, enigmi, un viaggio con le stelle e una voce che legge i testi.</p>
    <p xml:lang="nl">Een kaarttafel voor 2 tot 6 mensen of robots aan één scherm, vanaf 7 jaar. Met lessen, puzzels, een reis met sterren en een stem die voorleest.</p>
    <p>In Dots, you swing a see-through card until its holes lie over dots of the same colour. In Elevens, you build four rows outward from the 11s.</p>
    <p xml:lang="fr">Dans Points, on fait tourner une carte transparente pour placer ses trous sur des points de la même couleur. Dans Les Onze, on construit quatre rangées à partir des 11.</p>
    <p xml:lang="de">Bei Tupfen drehst du eine durchsichtige Karte, bis ihre Löcher auf Tupfen derselben Farbe liegen. Bei Elfer baust du von den Elfen aus vier Reihen.</p>
    <p xml:lang="es">En Lunares, giras una carta transparente hasta que sus agujeros quedan sobre lunares del mismo color. En Onces, formas cuatro filas a partir de los 11.</p>
    <p xml:lang="it">A Pallini ruoti una carta trasparente finché i suoi buchi stanno su pallini dello stesso colore. A Undici costruisci quattro file partendo dagli 11.</p>
    <p xml:lang="nl">Bij Stippen draai je een doorzichtige kaart tot de gaatjes op stippen van dezelfde kleur liggen. Bij Elven bouw je vier rijen vanaf de 11.</p>
  </description>
  <launchable type="desktop-id">dots-and-elevens.desktop</launchable>
  <provides>
    <binary>dots-and-elevens</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
