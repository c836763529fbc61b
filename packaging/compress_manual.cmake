# Run by CPack on the staged files. Debian keeps manual pages compressed.
if(CPACK_GENERATOR STREQUAL "DEB")
    file(GLOB_RECURSE pages ${CPACK_TEMPORARY_DIRECTORY}/*/mattock.1)
    execute_process(COMMAND gzip -9 --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)
endif()
