# CPack runs this on the staged files, to make them as Debian's policy wants them.

file(GLOB_RECURSE manuals ${CPACK_TEMPORARY_DIRECTORY}/*ttt*.[1-9])
execute_process(COMMAND gzip -9 --no-name ${manuals} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u+rwX,go+rX,go-w ${CPACK_TEMPORARY_DIRECTORY}
                COMMAND_ERROR_IS_FATAL ANY)
