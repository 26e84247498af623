<#-- The head of the third-party notices, from each library's own pom. -->
Pathscope includes these libraries, unchanged. Each remains under its own licence.

<#list dependencyMap as entry>
<#assign library = entry.getKey()>
<#assign authors = []>
<#list library.developers as developer><#if developer.name??><#assign authors += [developer.name]></#if></#list>
${library.groupId}:${library.artifactId}<#if library.organization??>, by ${library.organization.name}<#elseif authors?has_content>, by ${authors?join(", ")}</#if>
    ${entry.getValue()?join(" or ")}<#if library.url??>; ${library.url}</#if>
</#list>

