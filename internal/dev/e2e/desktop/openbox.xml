<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <!-- No bindings: every key and click reaches the program. -->
  <keyboard/>
  <mouse/>
  <!-- No frames or borders, so a window can be as large as the screen. -->
  <theme><keepBorder>no</keepBorder></theme>
  <applications>
    <application title="*">
      <decor>no</decor>
      <position force="yes"><x>0</x><y>0</y></position>
    </application>
    <!-- The focus sink must never cover a pixel, even while it has the focus. -->
    <application title="focus-sink">
      <layer>below</layer>
    </application>
  </applications>
</openbox_config>
