<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mattock-pack">
    <comment>Mattock level pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="mattock"/>
    <glob pattern="*.levelpack"/>
  </mime-type>
  <mime-type type="application/x-mattock-project+json">
    <comment>Mattock project</comment>
    <sub-class-of type="application/json"/>
    <icon name="mattock"/>
    <glob pattern="mattock.json" weight="60"/>
  </mime-type>
</mime-info>
