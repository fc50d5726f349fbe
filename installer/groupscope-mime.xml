<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-groupscope">
    <comment>Groupscope recording</comment>
    <comment xml:lang="zh_CN">Groupscope 录制文件</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="groupscope"/>
    <glob pattern="*.groupscope"/>
  </mime-type>
</mime-info>
