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
  <artifactId>common-search</artifactId>
  <description>Minimax, alpha-beta, expectimax and a tournament search for any two-sided game.</description>

  <build>
    <plugins>
      <!-- The incubating Vector API always draws a warning, so its two classes are compiled apart. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes><exclude>**/Vector*Kernels.java</exclude></excludes>
            </configuration>
          </execution>
          <execution>
            <id>vector-compile</id>
            <goals><goal>compile</goal></goals>
            <configuration>
              <includes><include>**/Vector*Kernels.java</include></includes>
              <compilerArgs combine.self="override">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>-Xlint:all</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-XX:+UseSerialGC --add-modules=jdk.incubator.vector</argLine>
        </configuration>
      </plugin>
      <!-- Not a module-info.java: hand-ins copy these sources for a bare javac, and jars shade them. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.plywood.search</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <!-- Sources and Javadoc are made in the last phase before install, which keeps package quick. -->
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals><goal>jar-no-fork</goal></goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <doclint>all,-missing</doclint>
          <quiet>true</quiet>
          <excludePackageNames>dev.plywood.search.*</excludePackageNames>
        </configuration>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals><goal>jar</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Mutation testing: mvn -Pmutation -pl common-search test-compile -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.20.4</version>
            <configuration>
              <mutationThreshold>85</mutationThreshold>
              <outputFormats>HTML,CSV</outputFormats>
              <!-- A later run tests only the mutants whose code or tests have changed. -->
              <historyInputFile>${project.build.directory}/pit-history</historyInputFile>
              <historyOutputFile>${project.build.directory}/pit-history</historyOutputFile>
              <jvmArgs>
                <arg>-Xmx512m</arg>
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-Djqwik.database=</arg>
                <arg>-Djqwik.reporting.onlyfailures=true</arg>
              </jvmArgs>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals><goal>mutationCoverage</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
