<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plywood</groupId>
    <artifactId>arena</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>arena-grading</artifactId>
  <description>Rosters, checks, marks, tournaments and the sandbox.</description>

  <dependencies>
    <dependency>
      <groupId>dev.plywood</groupId>
      <artifactId>arena-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- Feedback and results pages embed its replay viewer. -->
      <groupId>dev.plywood</groupId>
      <artifactId>arena-web</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
    </dependency>
    <dependency>
      <!-- Lets commons-compress read a .tar.xz. -->
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <version>1.10</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.4</version>
    </dependency>
  </dependencies>
</project>
