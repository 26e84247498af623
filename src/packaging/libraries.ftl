<#-- The head of the third-party notices, from each library's own pom. -->
Pathscope includes these libraries, unchanged. Each remains under its own licence.

<#list dependencyMap as entry>
<#assign library = entry.getKey()>
${library.groupId}:${library.artifactId}<#if library.organization??>, by ${library.organization.name}</#if>
    ${entry.getValue()?join(" or ")}<#if library.url??>; ${library.url}</#if>
</#list>

