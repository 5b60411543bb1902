<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minofall-replay">
    <comment>Minofall replay</comment>
    <comment xml:lang="zh_CN">Minofall 回放</comment>
    <comment xml:lang="zh_TW">Minofall 重播</comment>
    <icon name="minofall"/>
    <glob pattern="*.mfr"/>
    <magic priority="50">
      <match type="string" offset="0" value="MFR\x1a"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-tetrio-replay">
    <comment>TETR.IO replay</comment>
    <comment xml:lang="zh_CN">TETR.IO 回放</comment>
    <comment xml:lang="zh_TW">TETR.IO 重播</comment>
    <sub-class-of type="application/json"/>
    <!-- Under the usual weight, so that another program's type for these files wins. -->
    <glob pattern="*.ttr" weight="40"/>
    <glob pattern="*.ttrm" weight="40"/>
  </mime-type>
</mime-info>
