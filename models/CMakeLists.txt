add_part(cluster HEADER_CACHE core_headers USES Qt6::Core SOURCES
    cluster/aside.h
    cluster/cadence.h
    cluster/checkreport.h
    cluster/clock.cpp
    cluster/clustereditor.cpp
    cluster/eventsampler.cpp
    cluster/groupevent.cpp
    cluster/namepattern.cpp
    cluster/past.cpp
    cluster/readings.cpp
    cluster/records.h
    cluster/sizelimits.h
    cluster/source.cpp
)

add_part(profiles HEADER_CACHE core_headers USES cluster SOURCES
    profiles/addressmap.cpp
    profiles/helperprogram.cpp
    profiles/jaas.cpp
    profiles/javaproperties.cpp
    profiles/javasettings.cpp
    profiles/jks.cpp
    profiles/kerberosticket.cpp
    profiles/keystore.cpp
    profiles/msktoken.cpp
    profiles/opensslhandle.h
    profiles/presets.cpp
    profiles/profile.cpp
    profiles/profilestore.cpp
    profiles/properties.cpp
    profiles/secretstore.cpp
    profiles/settings.cpp
    profiles/smallfile.cpp
    profiles/sshtunnel.cpp
    profiles/tlssettings.cpp
)
target_link_libraries(profiles PRIVATE Qt6::Network Qt6Keychain::Qt6Keychain OpenSSL::Crypto PkgConfig::GSSAPI)

add_part(kafka HEADER_CACHE core_headers USES cluster profiles SOURCES
    kafka/access.cpp
    kafka/adminclient.cpp
    kafka/blockingadmin.cpp
    kafka/bootstrap.cpp
    kafka/census.cpp
    kafka/changerequests.cpp
    kafka/clientsettings.cpp
    kafka/clusterview.cpp
    kafka/committrail.cpp
    kafka/connectioncheck.cpp
    kafka/groupdirectory.cpp
    kafka/groupfetch.cpp
    kafka/groupreplay.cpp
    kafka/handles.h
    kafka/headfinder.cpp
    kafka/kafkaeditor.cpp
    kafka/kafkasource.cpp
    kafka/lagestimate.cpp
    kafka/lane.cpp
    kafka/lessonclients.cpp
    kafka/logreader.cpp
    kafka/offsetslog.cpp
    kafka/offsetsrecord.cpp
    kafka/pastreader.cpp
    kafka/pastthread.cpp
    kafka/poller.cpp
    kafka/polloptions.h
    kafka/recordreader.cpp
    kafka/requestparts.h
    kafka/requests.cpp
    kafka/rightscheck.cpp
    kafka/rightsrequests.cpp
    kafka/timeladder.cpp
    kafka/topicnames.cpp
    kafka/trouble.cpp
    kafka/wakeup.h
    kafka/wirereader.h
)
target_link_libraries(kafka PRIVATE Qt6::Network OpenSSL::Crypto PkgConfig::RDKAFKA)

add_part(assignors HEADER_CACHE core_headers USES cluster SOURCES
    assignors/assignors.cpp
    assignors/partitioner.cpp
    assignors/stickyassignors.cpp
)

add_part(simulator HEADER_CACHE core_headers USES cluster assignors SOURCES
    simulator/demo.cpp
    simulator/demoeditor.cpp
    simulator/demosource.cpp
    simulator/rebalanceplan.cpp
    simulator/simulatedgroup.cpp
    simulator/simulatedtopic.cpp
    simulator/simulation.cpp
)

add_part(playground HEADER_CACHE core_headers USES cluster assignors simulator SOURCES
    playground/lesson.cpp
    playground/scene.cpp
    playground/setupfile.cpp
    playground/stage.cpp
    playground/stageaction.cpp
    playground/stagefigures.cpp
    playground/stagegroup.cpp
    playground/stagehand.cpp
    playground/stagelog.cpp
    playground/stagesource.cpp
    ../resources/lessons.qrc
)

add_part(history HEADER_CACHE core_headers USES cluster SOURCES
    history/eventlog.cpp
    history/history.cpp
    history/timeline.h
)

add_part(storage HEADER_CACHE core_headers USES cluster history Qt6::Sql SOURCES
    storage/codec.cpp
    storage/database.cpp
    storage/historykeeper.cpp
    storage/pastloader.cpp
    storage/pastwriter.cpp
    storage/recordingsource.cpp
    storage/tidying.cpp
)

add_part(analysis HEADER_CACHE core_headers USES cluster history assignors SOURCES
    analysis/chronicle.cpp
    analysis/drain.cpp
    analysis/figures.cpp
    analysis/findings.cpp
    analysis/grouplag.cpp
    analysis/grouppolicy.cpp
    analysis/groupsummary.cpp
    analysis/judge.cpp
    analysis/lagadded.cpp
    analysis/lagtext.cpp
    analysis/memberlabels.cpp
    analysis/partitionpast.cpp
    analysis/progress.cpp
    analysis/rebalance.cpp
    analysis/rebalanceloop.cpp
    analysis/rebalancetext.cpp
    analysis/recollection.h
    analysis/rhythm.cpp
    analysis/topicsummary.cpp
    analysis/whatif.cpp
)

add_part(alerts HEADER_CACHE core_headers USES cluster analysis SOURCES
    alerts/alertbook.cpp
    alerts/alertrule.cpp
    alerts/watchsettings.cpp
    alerts/webhook.cpp
)
target_link_libraries(alerts PRIVATE Qt6::Network)

add_part(changes HEADER_CACHE core_headers USES cluster profiles analysis SOURCES
    changes/changeplan.cpp
    changes/changer.cpp
    changes/journal.cpp
    changes/offsetsfile.cpp
    changes/planner.cpp
    changes/rehearsal.cpp
    changes/resetrequest.cpp
    changes/typedtimes.cpp
)

add_part(exporting HEADER_CACHE core_headers USES cluster history analysis SOURCES
    export/description.cpp
    export/incidentreport.cpp
    export/jsonwriter.h
    export/rebalancereport.cpp
    export/recordtext.cpp
    export/spreadsheet.cpp
    export/texttable.cpp
    export/whatifreport.cpp
)
target_include_directories(exporting SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
if(GROUPSCOPE_FUZZ)
    # RapidJSON 1.1 adds to a null pointer before it first allocates.
    target_compile_options(exporting PRIVATE -fno-sanitize=pointer-overflow)
endif()

add_part(items HEADER_CACHE core_headers USES cluster profiles history storage analysis alerts changes exporting playground SOURCES
    items/alerttable.cpp
    items/attentiontable.cpp
    items/board.cpp
    items/brokertable.cpp
    items/cells.cpp
    items/changetable.cpp
    items/desk.cpp
    items/editorjob.h
    items/groupdetail.cpp
    items/grouptable.cpp
    items/incident.cpp
    items/jumptable.cpp
    items/lagseries.cpp
    items/link.h
    items/logtable.cpp
    items/membertable.cpp
    items/partitiontable.cpp
    items/pasttext.cpp
    items/playback.cpp
    items/playground.cpp
    items/readertable.cpp
    items/reallesson.cpp
    items/rebalancetable.cpp
    items/tablemodel.cpp
    items/topictable.cpp
    items/whatiftable.cpp
    items/workspace.cpp
)
