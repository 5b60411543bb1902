<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain, so the ID is under one that nobody can own. -->
  <id>local.minofall.Minofall</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Minofall</name>
  <summary>Clear lines alone or online, take lessons and review your games</summary>
  <summary xml:lang="zh_CN">单人或联机消行，学习课程，复盘对局</summary>
  <summary xml:lang="zh_TW">單人或連線消行，學習課程，覆盤對局</summary>
  <developer_name>The Minofall developers</developer_name>
  <description>
    <p>
      Fit falling pieces together to clear lines, alone or against others, with a keyboard or a gamepad. Minofall has
      modern and classic rule sets, custom games and challenges, takes your own music and pictures, and keeps a replay
      of every game.
    </p>
    <p>
      It teaches with lessons and puzzles, has a board editor and a perfect-clear solver, and grades each move of a
      finished game. Up to 16 people and bots can play online with no account.
    </p>
  </description>
  <launchable type="desktop-id">minofall.desktop</launchable>
  <categories>
    <category>Game</category>
    <category>BlocksGame</category>
  </categories>
  <provides>
    <binary>minofall</binary>
    <mediatype>application/x-minofall-replay</mediatype>
    <mediatype>application/x-tetrio-replay</mediatype>
    <mediatype>x-scheme-handler/minofall</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <!-- Online rooms have a chat that nobody moderates. -->
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <!-- Newest first, with the versions that version.sh gives. -->
  <releases>
    <release version="0~git339.08a4866" date="2026-12-25"/>
    <release version="0~git59.a1200cb" date="2026-12-25"/>
  </releases>
</component>
