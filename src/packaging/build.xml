<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by the pom's "installer" profile, which has copied the libraries into ${work}. -->
<project name="installer" default="installer">
  <condition property="type" value="msi"><os family="windows"/></condition>
  <condition property="type" value="dmg"><os family="mac"/></condition>
  <property name="type" value="deb"/>
  <condition property="icon" value="ico"><os family="windows"/></condition>
  <condition property="icon" value="icns"><os family="mac"/></condition>
  <property name="icon" value="png"/>
  <condition property="natives" value="bin" else="lib"><os family="windows"/></condition>
  <property name="here" location="${root}/src/packaging"/>
  <property name="runtime" location="${work}/runtime"/>

  <macrodef name="jdk">
    <attribute name="tool"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <exec executable="${java.home}/bin/@{tool}" dir="${here}" failonerror="true"><arguments/></exec>
    </sequential>
  </macrodef>

  <target name="runtime">
    <delete dir="${work}/module"/>
    <delete dir="${runtime}"/>
    <copy todir="${work}/module"><fileset dir="${classes}"/></copy>
    <unzip dest="${work}/module">
      <fileset dir="${work}/libraries"/>
      <patternset excludes="module-info.class META-INF/**"/>
    </unzip>
    <jdk tool="javac">
      <arg value="--module-path"/><arg file="${work}/javafx"/>
      <arg value="-d"/><arg file="${work}/module"/>
      <arg value="module-info.java"/>
    </jdk>
    <jdk tool="jlink">
      <arg value="--module-path"/><arg path="${work}/javafx:${work}/module"/>
      <arg line="--add-modules pathscope --no-header-files --no-man-pages"/>
      <arg value="--exclude-resources=regex:/javafx[^/]*/[^/]*\.(so|dll|dylib)"/>
      <arg value="--output"/><arg file="${runtime}"/>
    </jdk>
    <!-- Beside the runtime's own libraries, JavaFX's need no unpacking at start-up. -->
    <unzip dest="${runtime}/${natives}" overwrite="false">
      <fileset dir="${work}/javafx"/>
      <patternset includes="*.so *.dll *.dylib"/>
    </unzip>
    <copy file="${classes}/pathscope/THIRD-PARTY-NOTICES.txt" todir="${runtime}/legal"/>
  </target>

  <!-- Class data sharing: rehearse a start-up with no display, and archive the classes that it loaded. -->
  <target name="archive" depends="runtime">
    <copy file="${runtime}/lib/classlist" tofile="${work}/classes.txt" overwrite="true" failonerror="false"/>
    <!-- A rehearsal that cannot finish, for want of fonts say, only costs start-up time. -->
    <java classname="pathscope.app.Rehearsal" classpath="${test.classpath}" fork="true" timeout="120000">
      <jvmarg value="-XX:DumpLoadedClassList=${work}/classes.txt"/>
      <arg file="${work}/rehearsal"/>
    </java>
    <exec executable="${runtime}/bin/java" output="${work}/archive.log" failonerror="true">
      <arg line="-Xshare:dump -XX:+UseG1GC -Xmx128m"/>
      <arg value="-XX:SharedClassListFile=${work}/classes.txt"/>
      <arg line="--module pathscope"/>
    </exec>
  </target>

  <macrodef name="jpackage">
    <attribute name="type"/>
    <element name="more" implicit="true" optional="true"/>
    <sequential>
      <jdk tool="jpackage">
        <arg line="--type @{type} --name pathscope --vendor Pathscope --app-version ${version}"/>
        <arg value="--description"/><arg value="${summary}"/>
        <arg value="--icon"/><arg file="${root}/assets/icon.${icon}"/>
        <arg value="--runtime-image"/><arg file="${runtime}"/>
        <arg line="--module pathscope/pathscope.app.Main --add-launcher pathscope-cli=cli.properties"/>
        <arg line="--java-options -XX:MaxRAMPercentage=50 --java-options -XX:+UseG1GC"/>
        <arg value="--dest"/><arg file="${out}"/>
        <more/>
      </jdk>
    </sequential>
  </macrodef>

  <target name="installer" depends="archive">
    <property name="options.deb" value="--resource-dir linux --linux-shortcut --linux-menu-group Education --linux-app-category education --linux-package-deps libgtk-3-0,libxtst6,fontconfig"/>
    <property name="options.msi" value="--win-menu --win-menu-group Education --win-dir-chooser --win-upgrade-uuid 6f1d3c52-8b0e-4a47-9d55-2c7e1b9a40f3"/>
    <property name="options.dmg" value="--mac-package-name Pathscope --mac-package-identifier app.pathscope --mac-app-category education"/>
    <macrodef name="platform">
      <attribute name="type"/>
      <sequential>
        <jpackage type="@{type}">
          <arg line="--file-associations map.properties --file-associations run.properties --file-associations lesson.properties"/>
          <arg line="${options.@{type}}"/>
        </jpackage>
      </sequential>
    </macrodef>
    <delete dir="${out}"/>
    <jpackage type="app-image"/>
    <platform type="${type}"/>
  </target>
</project>
