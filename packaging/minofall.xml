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
</mime-info>
