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
  <artifactId>arena-bench</artifactId>
  <description>Benchmarks, and comparisons with other libraries. Runs beside arena.jar.</description>

  <properties>
    <main.class>dev.plywood.arena.bench.BenchCommand</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.plywood</groupId>
      <artifactId>arena-games</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.googlecode.aima-java</groupId>
      <artifactId>aima-core</artifactId>
      <version>3.0.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <!-- The launcher puts arena.jar on the class path, which has all the rest. -->
          <artifactSet>
            <includes><include>com.googlecode.aima-java:aima-core</include></includes>
          </artifactSet>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
