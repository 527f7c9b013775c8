<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plywood</groupId>
    <artifactId>plywood</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>arena</artifactId>
  <description>The tools: play, solve, match, grade, train and the web page.</description>

  <packaging>pom</packaging>

  <modules>
    <module>hand-in</module>
    <module>core</module>
    <module>web</module>
    <module>grading</module>
    <module>training</module>
    <module>games</module>
    <module>bench</module>
  </modules>

  <dependencies>
    <dependency>
      <!-- javac warns unless it can see the annotations on commons-csv's classes. -->
      <groupId>com.github.spotbugs</groupId>
      <artifactId>spotbugs-annotations</artifactId>
      <version>4.9.3</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
