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
  <artifactId>arena-games</artifactId>
  <description>What the arena knows of each built-in game, and its main class. Gives arena.jar.</description>

  <properties>
    <main.class>dev.plywood.arena.Arena</main.class>
    <!-- This module is built last and tests every command, so its tests get a second core. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.plywood</groupId>
      <artifactId>arena-web</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plywood</groupId>
      <artifactId>arena-grading</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plywood</groupId>
      <artifactId>arena-training</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plywood</groupId>
      <artifactId>dots-and-boxes</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plywood</groupId>
      <artifactId>schmess</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plywood</groupId>
      <artifactId>gobang</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plywood</groupId>
      <artifactId>mouse-cats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-jdk-platform-logging</artifactId>
      <version>2.0.20</version>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <outputFile>${project.basedir}/../target/arena.jar</outputFile>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
