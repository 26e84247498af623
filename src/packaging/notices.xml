<?xml version="1.0" encoding="UTF-8"?>
<!-- Completes the third-party notices from the libraries and fonts that the build really includes. -->
<project name="notices" default="notices">
  <target name="notices">
    <property name="notices" value="pathscope/THIRD-PARTY-NOTICES.txt"/>
    <concat destfile="${classes}/${notices}" encoding="UTF-8" outputencoding="UTF-8" fixlastline="true" eol="lf">
      <file file="${libraries.list}"/>
      <file file="src/main/resources/${notices}"/>
      <!-- A font's licence is the file beside it. -->
      <fileset dir="src/main/resources" includes="**/*LICENSE* **/*LICENCE* **/*OFL*" casesensitive="false"/>
      <restrict>
        <archives>
          <zips><restrict><path path="${runtime.classpath}"/><name name="*.jar"/></restrict></zips>
        </archives>
        <or>
          <name regex="(?i)(^|/)NOTICE[^/.]*(\.txt|\.md)?$"/>
          <and>
            <name regex="(?i)(^|/)LICEN[SC]E[^/.]*(\.txt|\.md)?$"/>
            <not><contains text="TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION"/></not>
          </and>
        </or>
        <type type="file"/>
      </restrict>
    </concat>
  </target>
</project>
