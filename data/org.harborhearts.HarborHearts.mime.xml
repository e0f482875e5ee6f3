<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-harbor-hearts">
    <comment>Harbor Hearts game</comment>
    <comment xml:lang="de">Harbor-Hearts-Partie</comment>
    <comment xml:lang="es">Partida de Harbor Hearts</comment>
    <comment xml:lang="fr">Partie de Harbor Hearts</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.harborhearts.HarborHearts"/>
    <glob pattern="*.hearts"/>
  </mime-type>
</mime-info>
