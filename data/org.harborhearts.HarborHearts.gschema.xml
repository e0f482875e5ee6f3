<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.harborhearts.HarborHearts.Speed">
    <value nick="slow" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="fast" value="2"/>
    <value nick="instant" value="3"/>
  </enum>
  <enum id="org.harborhearts.HarborHearts.CardBack">
    <value nick="compass" value="0"/>
    <value nick="lighthouse" value="1"/>
    <value nick="fish" value="2"/>
    <value nick="scallops" value="3"/>
    <value nick="regatta" value="4"/>
  </enum>
  <enum id="org.harborhearts.HarborHearts.Scene">
    <value nick="harbor" value="0"/>
    <value nick="fjord" value="1"/>
    <value nick="lagoon" value="2"/>
  </enum>
  <enum id="org.harborhearts.HarborHearts.Sort">
    <value nick="ascending" value="0"/>
    <value nick="descending" value="1"/>
    <value nick="rank" value="2"/>
  </enum>
  <enum id="org.harborhearts.HarborHearts.Level">
    <value nick="easy" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="hard" value="2"/>
    <value nick="expert" value="3"/>
  </enum>
  <enum id="org.harborhearts.HarborHearts.Mode">
    <value nick="match" value="0"/>
    <value nick="practice" value="1"/>
    <value nick="online" value="2"/>
  </enum>
  <enum id="org.harborhearts.HarborHearts.Pass">
    <value nick="left" value="0"/>
    <value nick="right" value="1"/>
    <value nick="across" value="2"/>
    <value nick="none" value="3"/>
  </enum>
  <enum id="org.harborhearts.HarborHearts.HintSource">
    <value nick="coach" value="0"/>
    <value nick="hard" value="1"/>
  </enum>
  <schema id="org.harborhearts.HarborHearts" path="/org/harborhearts/HarborHearts/">
    <key name="speed" enum="org.harborhearts.HarborHearts.Speed">
      <default>'normal'</default>
      <summary>How fast the cards move</summary>
    </key>
    <key name="sort-order" enum="org.harborhearts.HarborHearts.Sort">
      <default>'ascending'</default>
      <summary>The order of your hand: by suit, either way, or by rank</summary>
    </key>
    <key name="show-legal" type="b">
      <default>true</default>
      <summary>Raise the cards that may be played, and shade the others</summary>
    </key>
    <key name="show-points" type="b">
      <default>true</default>
      <summary>Show the points that each player has taken while a hand is played</summary>
    </key>
    <key name="play-last-card" type="b">
      <default>false</default>
      <summary>The last card of a hand plays itself</summary>
    </key>
    <key name="tutor" type="b">
      <default>false</default>
      <summary>Offer to take a blunder back</summary>
    </key>
    <key name="hint-source" enum="org.harborhearts.HarborHearts.HintSource">
      <default>'coach'</default>
      <summary>Whose choice a hint shows: the coach's, or the Hard player's</summary>
    </key>
    <key name="card-memory" type="b">
      <default>false</default>
      <summary>Show the cards still out, known voids and the cards passed</summary>
    </key>
    <key name="sound" type="b">
      <default>false</default>
      <summary>Play sounds</summary>
    </key>
    <key name="four-colour" type="b">
      <default>false</default>
      <summary>Green clubs and blue diamonds</summary>
    </key>
    <key name="large-index" type="b">
      <default>false</default>
      <summary>Use the large-index deck</summary>
    </key>
    <key name="card-back" enum="org.harborhearts.HarborHearts.CardBack">
      <default>'compass'</default>
      <summary>The picture on the backs of the cards</summary>
    </key>
    <key name="scene" enum="org.harborhearts.HarborHearts.Scene">
      <default>'harbor'</default>
      <summary>The view behind the table, and the cloth that goes with it</summary>
    </key>
    <key name="name-south" type="s">
      <default>''</default>
      <summary>South's name, or empty for the usual one</summary>
    </key>
    <key name="name-west" type="s">
      <default>''</default>
      <summary>West's name, or empty for the usual one</summary>
    </key>
    <key name="name-north" type="s">
      <default>''</default>
      <summary>North's name, or empty for the usual one</summary>
    </key>
    <key name="name-east" type="s">
      <default>''</default>
      <summary>East's name, or empty for the usual one</summary>
    </key>
    <key name="name-fifth" type="s">
      <default>''</default>
      <summary>The fifth player's name, or empty for the usual one</summary>
    </key>
    <key name="name-sixth" type="s">
      <default>''</default>
      <summary>The sixth player's name, or empty for the usual one</summary>
    </key>
    <key name="welcomed" type="b">
      <default>false</default>
      <summary>Whether the first launch's offer of a lesson has been shown</summary>
    </key>
    <key name="mode" enum="org.harborhearts.HarborHearts.Mode">
      <default>'match'</default>
      <summary>The kind of game last chosen in New Game</summary>
    </key>
    <key name="level" enum="org.harborhearts.HarborHearts.Level">
      <default>'normal'</default>
      <summary>The named strength last chosen in New Game</summary>
    </key>
    <key name="levels" type="s">
      <default>''</default>
      <summary>Any other strength last chosen, such as “5” or “3,normal,7”; it counts only while “level” is not set</summary>
    </key>
    <key name="match-level" type="b">
      <default>false</default>
      <summary>Whether Match My Level was last chosen; it counts only while “level” is not set</summary>
    </key>
    <key name="rules" type="a{ss}">
      <default>{}</default>
      <summary>The options last chosen in New Game; a missing one has its default</summary>
    </key>
    <key name="practice-pass" enum="org.harborhearts.HarborHearts.Pass">
      <default>'left'</default>
      <summary>The pass last chosen for practice</summary>
    </key>
    <key name="online-upnp" type="b">
      <default>true</default>
      <summary>Whether a host asks the router for a port by UPnP</summary>
    </key>
    <key name="online-port" type="i">
      <range min="0" max="65535"/>
      <default>0</default>
      <summary>The port that a host listens on, or 0 for any free one</summary>
    </key>
    <key name="online-address" type="s">
      <default>''</default>
      <summary>The only IP address that a host listens on, or empty for all</summary>
    </key>
    <key name="online-public-name" type="s">
      <default>''</default>
      <summary>The name, or name:port, under which the host's port is forwarded</summary>
    </key>
    <key name="online-relay" type="s">
      <default>''</default>
      <summary>A magic-wormhole transit relay, as name:port, or empty for none</summary>
    </key>
    <key name="online-web-address" type="s">
      <default>''</default>
      <summary>The http or https address of a tunnel or proxy that leads to the host's port</summary>
    </key>
    <key name="online-portrait" type="i">
      <range min="0" max="8"/>
      <default>0</default>
      <summary>The portrait that friends see, or 0 for the boat</summary>
    </key>
    <key name="online-muted" type="b">
      <default>false</default>
      <summary>Whether friends' phrases are neither shown nor spoken</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1180, 780)</default>
      <summary>The window's width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="window-dark" type="b">
      <default>false</default>
      <summary>Whether the window was last dark, so that the right harbor is ready in time</summary>
    </key>
  </schema>
</schemalist>
