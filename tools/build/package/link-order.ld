/* Written by `make link-order`. A stale list costs memory, never correctness. */
SECTIONS { .text.usual : {
runtime_usual_code_start = .;
*crt*.o(.text) *:brk.o(.text) *:ctype-info.o(.text) *:dl-early_allocate.o(.text) *:dl-load.o(.text)
*:dl-lookup.o(.text) *:dl-object.o(.text) *:dl-origin.o(.text) *:dl-setup_hash.o(.text)
*:dl-support.o(.text) *:dl-tls.o(.text) *:dl-tls_init_tp.o(.text) *:dl-tunables.o(.text)
*:elision-conf.o(.text) *:getenv.o(.text) *:getrandom.o(.text) *:getrlimit64.o(.text)
*:init-first.o(.text) *:libc-start.o(.text) *:libc-tls.o(.text) *:libc_early_init.o(.text)
*:madvise.o(.text) *:malloc.o(.text) *:memchr.o(.text) *:memcmp.o(.text) *:memcpy.o(.text)
*:memmove-avx-unaligned-erms.o(.text.avx) *:memmove.o(.text) *:mempcpy.o(.text) *:memrchr.o(.text)
*:memset.o(.text) *:pthread_mutex_conf.o(.text) *:rawmemchr.o(.text) *:sbrk.o(.text)
*:stpcpy.o(.text) *:strcasecmp.o(.text) *:strcasecmp_l.o(.text) *:strchr.o(.text)
*:strchrnul.o(.text) *:strcmp.o(.text) *:strcpy.o(.text) *:strcspn-sse4.o(.text.sse4.2)
*:strcspn.o(.text) *:strlen-avx2.o(.text.avx) *:strlen.o(.text) *:strncase.o(.text)
*:strncase_l.o(.text) *:strncmp-avx2.o(.text.avx) *:strncmp.o(.text) *:strncpy.o(.text)
*:strnlen.o(.text) *:strpbrk.o(.text) *:strrchr.o(.text) *:strsep.o(.text) *:strspn.o(.text)
*:strstr.o(.text) *:wcslen.o(.text) *:wcsnlen.o(.text) *:wmemchr.o(.text) *:wmemset.o(.text)
*:allocate_once.o(.text) *:bsd-_setjmp.o(.text) *:close_nocancel.o(.text) *:cxa_atexit.o(.text)
*:dl-debug.o(.text) *:dl-find_object.o(.text) *:dl-reloc.o(.text) *:file_change_detection.o(.text)
*:filedoalloc.o(.text) *:fileno.o(.text) *:fileops.o(.text) *:fstat64.o(.text) *:fstatat64.o(.text)
*:genops.o(.text) *:getline.o(.text) *:getpagesize.o(.text) *:init-misc.o(.text) *:iofclose.o(.text)
*:iofopen.o(.text) *:iogetdelim.o(.text) *:libc-cleanup.o(.text) *:libc_sigaction.o(.text)
*:libcrypto-lib-x86_64cpuid.o(.text) *:memchr-avx2.o(.text.avx) *:mprotect.o(.text)
*:nss_action.o(.text) *:nss_action_parse.o(.text) *:nss_database.o(.text) *:nss_module.o(.text)
*:open64_nocancel.o(.text) *:read_nocancel.o(.text) *:setjmp.o(.text) *:sigaction.o(.text)
*:sigjmp.o(.text) *:signal.o(.text) *:stat64.o(.text) *:strchr-avx2.o(.text.avx)
*:strcmp-avx2.o(.text.avx) *:strdup.o(.text) *:strrchr-avx2.o(.text.avx)
*:strstr-sse2-unaligned.o(.text) *( .text.OPENSSL_cpuid_setup .text.environment
.text.environment.*[0-9] .text.runtime_run .text.runtime_run.*[0-9] .text.startup._sub_I_65535_0
.text.startup._sub_I_65535_0.*[0-9] .text.startup.main .text.startup.main.*[0-9] )
*:iosetvbuf.o(.text) *:memcmp-avx2-movbe.o(.text.avx) *:memset-avx2-unaligned-erms.o(.text.avx)
*:mmap64.o(.text) *:sigaltstack.o(.text) *:strchrnul-avx2.o(.text.avx) *:strops.o(.text)
*:vfprintf-internal.o(.text) *:vsnprintf.o(.text) *:vsnprintf_chk.o(.text) *( .text.Curl_get_scheme
.text.Curl_get_scheme.*[0-9] .text.Curl_getn_scheme .text.Curl_getn_scheme.*[0-9]
.text.Curl_is_absolute_url .text.Curl_is_absolute_url.*[0-9] .text.addrun .text.addrun.*[0-9]
.text.alloc_addrun .text.alloc_addrun.*[0-9] .text.alloc_elsewhere .text.alloc_elsewhere.*[0-9]
.text.alloc_flush .text.alloc_flush.*[0-9] .text.arena_format .text.arena_format.*[0-9]
.text.arena_string .text.arena_string.*[0-9] .text.arena_vformat .text.arena_vformat.*[0-9]
.text.arena_zeroed .text.arena_zeroed.*[0-9] .text.curl_msnprintf .text.curl_msnprintf.*[0-9]
.text.curl_mvsnprintf .text.curl_mvsnprintf.*[0-9] .text.curl_url_get .text.curl_url_get.*[0-9]
.text.curl_url_set .text.curl_url_set.*[0-9] .text.curlx_dyn_addf .text.curlx_dyn_addf.*[0-9]
.text.curlx_dyn_reset .text.curlx_dyn_reset.*[0-9] .text.curlx_dyn_vprintf
.text.curlx_dyn_vprintf.*[0-9] .text.curlx_memdup0 .text.curlx_memdup0.*[0-9] .text.curlx_str_number
.text.curlx_str_number.*[0-9] .text.curlx_strzero .text.curlx_strzero.*[0-9] .text.dollarstring
.text.dollarstring.*[0-9] .text.dyn_nappend .text.dyn_nappend.*[0-9] .text.formatf
.text.formatf.*[0-9] .text.four_letter_scheme .text.four_letter_scheme.*[0-9] .text.free_urlhandle
.text.free_urlhandle.*[0-9] .text.ipv4_normalize .text.ipv4_normalize.*[0-9] .text.net_direct_pool
.text.net_direct_pool.*[0-9] .text.net_parse_url .text.net_parse_url.*[0-9] .text.out_number
.text.out_number.*[0-9] .text.parseurl_and_replace .text.parseurl_and_replace.*[0-9]
.text.str_num_base .text.str_num_base.*[0-9] .text.stream_pad .text.stream_pad.*[0-9]
.text.stream_run .text.stream_run.*[0-9] .text.take .text.take.*[0-9] .text.urlget_format
.text.urlget_format.*[0-9] ) *:access.o(.text) *:cleanup_compat.o(.text) *:clock_gettime.o(.text)
*:inet_pton.o(.text) *:iofgets_u.o(.text) *:pthread_once.o(.text) *:res_hconf.o(.text)
*:res_init.o(.text) *:res_libc.o(.text) *:res_randomid.o(.text) *:resolv_conf.o(.text)
*:strcasecmp_l-avx2.o(.text.avx) *:strpbrk-sse4.o(.text.sse4.2) *:strspn-generic.o(.text)
*:strspn-sse4.o(.text.sse4.2) *( .text.app_read_need .text.app_read_need.*[0-9]
.text.aws_find_endpoint .text.aws_find_endpoint.*[0-9] .text.aws_read_identity
.text.aws_read_identity.*[0-9] .text.aws_setting .text.aws_setting.*[0-9] .text.configure_mail
.text.configure_mail.*[0-9] .text.configure_stripe .text.configure_stripe.*[0-9]
.text.five_letter_scheme .text.five_letter_scheme.*[0-9] .text.hostname_check
.text.hostname_check.*[0-9] .text.is_currency_code .text.is_currency_code.*[0-9] .text.text_equal
.text.text_equal.*[0-9] .text.text_to_integer .text.text_to_integer.*[0-9] .text.trimmed
.text.trimmed.*[0-9] .text.utf8proc_iterate .text.utf8proc_iterate.*[0-9] )
*:alloc_buffer_alloc_array.o(.text) *:alloc_buffer_allocate.o(.text) *:connect.o(.text)
*:dl-profstub.o(.text) *:dns-host.o(.text) *:dynarray_emplace_enlarge.o(.text)
*:files-hosts.o(.text) *:fseeko.o(.text) *:ftello.o(.text) *:getaddrinfo.o(.text)
*:gethostname.o(.text) *:inet_addr.o(.text) *:ioctl.o(.text) *:iogetline.o(.text)
*:ioseekoff.o(.text) *:lseek64.o(.text) *:ns_name_compress.o(.text) *:ns_name_pack.o(.text)
*:ns_name_pton.o(.text) *:nss_dns_functions.o(.text) *:nss_files_fopen.o(.text)
*:nss_files_functions.o(.text) *:nss_parse_line_result.o(.text) *:nss_readline.o(.text)
*:nsswitch.o(.text) *:poll.o(.text) *:recvfrom.o(.text) *:res-name-checking.o(.text)
*:res-state.o(.text) *:res_enable_icmp.o(.text) *:res_get_nsaddr.o(.text) *:res_mkquery.o(.text)
*:res_queriesmatch.o(.text) *:res_query.o(.text) *:res_send.o(.text) *:resolv_context.o(.text)
*:sendmmsg.o(.text) *:setsockopt.o(.text) *:socket.o(.text) *:strncase_l-avx2.o(.text.avx)
*:strtoul.o(.text) *:strtoul_l.o(.text) *:uname.o(.text) *:_itoa.o(.text)
*:alloc_buffer_copy_bytes.o(.text) *:alloc_buffer_copy_string.o(.text) *:check_pf.o(.text)
*:dn_expand.o(.text) *:getsysstats.o(.text) *:inet_ntop.o(.text) *:iovsprintf.o(.text)
*:msort.o(.text) *:ns_makecanon.o(.text) *:ns_name_length_uncompressed.o(.text)
*:ns_name_ntop.o(.text) *:ns_name_uncompress.o(.text) *:ns_name_unpack.o(.text)
*:ns_rr_cursor_init.o(.text) *:ns_rr_cursor_next.o(.text) *:ns_samebinaryname.o(.text)
*:ns_samename.o(.text) *:pthread_key_create.o(.text) *:pthread_rwlock_init.o(.text)
*:res-close.o(.text) *:res_nameinquery.o(.text) *:sprintf.o(.text) *:strcpy-avx2.o(.text.avx)
*:sysconf.o(.text) *( .text.CRYPTO_THREAD_init_local .text.CRYPTO_THREAD_lock_new
.text.CRYPTO_THREAD_run_once .text.CRYPTO_atomic_load .text.CRYPTO_atomic_or .text.CRYPTO_malloc
.text.CRYPTO_zalloc .text.OPENSSL_init_crypto .text.OPENSSL_init_ssl .text.arena_grow
.text.arena_grow.*[0-9] .text.cipher_compare .text.connection_at .text.connection_at.*[0-9]
.text.grow .text.grow.*[0-9] .text.net_new_multi .text.net_new_multi.*[0-9]
.text.ossl_init_base_ossl_ .text.ossl_init_load_crypto_nodelete_ossl_
.text.ossl_init_no_add_all_ciphers_ossl_ .text.ossl_init_no_add_all_digests_ossl_
.text.ossl_init_no_load_crypto_strings_ossl_ .text.ossl_init_no_load_ssl_strings_ossl_
.text.ossl_init_register_atexit_ossl_ .text.ossl_init_ssl_base_ossl_ .text.ossl_init_thread
.text.ossl_init_thread_once_ossl_ .text.ossl_thread_init_local .text.ssl_sort_cipher_list
.text.start_libraries .text.start_libraries.*[0-9] .text.write_format .text.write_format.*[0-9]
.text.writer_append .text.writer_append.*[0-9] .text.writer_text .text.writer_text.*[0-9] )
*:pthread_rwlock_rdlock.o(.text) *:pthread_rwlock_unlock.o(.text) *:pthread_rwlock_wrlock.o(.text)
*:sysinfo.o(.text) *( .text.CRYPTO_THREAD_read_lock .text.CRYPTO_THREAD_unlock
.text.CRYPTO_THREAD_write_lock .text.CRYPTO_free .text.EVP_add_digest .text.EVP_sha256
.text.EVP_sha384 .text.EVP_sha512 .text.OBJ_NAME_add .text.OBJ_NAME_init .text.OBJ_nid2ln
.text.OBJ_nid2obj .text.OBJ_nid2sn .text.OPENSSL_LH_error .text.OPENSSL_LH_insert
.text.OPENSSL_LH_new .text.OPENSSL_LH_set_thunks .text.OPENSSL_strcasecmp .text.RAND_OpenSSL
.text.RAND_get0_primary .text.RAND_get_rand_method .text.RAND_status .text.context_init
.text.curl_simple_lock_lock .text.curl_simple_lock_lock.*[0-9] .text.default_context_do_init_ossl_
.text.do_rand_init_ossl_ .text.get_default_context .text.getrn .text.global_init
.text.global_init.*[0-9] .text.lh_OBJ_NAME_cfn_thunk .text.lh_OBJ_NAME_hfn_thunk
.text.o_names_init_ossl_ .text.obj_name_cmp .text.obj_name_hash .text.ossl_do_ex_data_init
.text.ossl_init .text.ossl_init.*[0-9] .text.ossl_init_no_config_ossl_ .text.ossl_lh_strcasehash
.text.ossl_lib_ctx_get_concrete .text.ossl_lib_ctx_get_data .text.ossl_lib_ctx_get_ex_data_global
.text.ossl_method_store_new .text.ossl_no_config_int .text.ossl_prov_conf_ctx_new
.text.ossl_rand_pool_init .text.ossl_random .text.ossl_random.*[0-9] .text.ossl_sa_new
.text.ossl_tolower .text.rand_get_global ) *:errno-loc.o(.text) *:pthread_cond_init.o(.text)
*:pthread_getspecific.o(.text) *:pthread_mutex_init.o(.text) *:pthread_setspecific.o(.text) *(
.text.CRYPTO_THREAD_get_local .text.CRYPTO_THREAD_set_local .text.CRYPTO_aligned_alloc
.text.CRYPTO_realloc .text.CRYPTO_strdup .text.ERR_set_mark .text.EVP_RAND_fetch
.text.OPENSSL_LH_retrieve .text.OPENSSL_LH_strhash .text.OPENSSL_sk_insert .text.OPENSSL_sk_new
.text.OPENSSL_sk_new_null .text.OPENSSL_sk_new_reserve .text.OPENSSL_sk_push
.text.OSSL_ERR_STATE_new .text.alloc_new_neighborhood_list .text.create_global_tevent_register_ossl_
.text.err_do_init_ossl_ .text.evp_generic_fetch .text.get_evp_method_store
.text.get_global_tevent_register .text.inner_evp_generic_fetch.constprop.0
.text.lh_PROPERTY_STRING_hfn_thunk .text.ossl_bio_core_globals_new .text.ossl_child_prov_ctx_new
.text.ossl_ctx_global_properties_new .text.ossl_decoder_cache_new .text.ossl_err_get_state_int
.text.ossl_ht_new .text.ossl_indicator_set_callback_new .text.ossl_init_thread_start
.text.ossl_load_builtin_compressions .text.ossl_namemap_new .text.ossl_property_defns_new
.text.ossl_property_name .text.ossl_property_parse_init .text.ossl_property_string
.text.ossl_property_string_data_new .text.ossl_property_value .text.ossl_prov_drbg_nonce_ctx_new
.text.ossl_provider_store_new .text.ossl_rand_ctx_new .text.ossl_rcu_lock_new
.text.ossl_self_test_set_callback_new .text.ossl_stored_namemap_new .text.property_hash
.text.rand_get0_primary .text.sk_reserve ) *( .text.BIO_snprintf .text.BIO_vsnprintf .text.BN_free
.text.CRYPTO_atomic_store .text.EVP_MD_get_type .text.EVP_PKEY_asn1_get0
.text.EVP_PKEY_asn1_get0_info .text.EVP_PKEY_asn1_get_count .text.OBJ_NAME_do_all .text.OBJ_NAME_get
.text.OBJ_obj2txt .text.OPENSSL_LH_doall_arg_thunk .text.OPENSSL_sk_num .text.OPENSSL_sk_value
.text.OPENSSL_strlcpy .text._dopr .text.do_all_fn .text.doall_util_fn .text.doapr_outch .text.fmtint
.text.get_legacy_evp_names .text.get_legacy_md_names .text.get_provider_store
.text.lh_OBJ_NAME_doall_OBJ_DOALL_thunk .text.lh_OBJ_NAME_doall_arg_thunk .text.match_key
.text.namemap_add_name .text.ossl_algorithm_do_all .text.ossl_fnv1a_hash .text.ossl_ht_get
.text.ossl_ht_insert .text.ossl_ht_strcase .text.ossl_isdigit .text.ossl_method_construct
.text.ossl_namemap_add_name .text.ossl_namemap_empty .text.ossl_namemap_name2num
.text.ossl_namemap_stored .text.ossl_provider_doall_activated .text.ossl_rcu_assign_uptr
.text.ossl_rcu_uptr_deref ) *( .text.BIO_meth_new .text.BIO_meth_set_create .text.BIO_meth_set_ctrl
.text.BIO_meth_set_destroy .text.BIO_meth_set_gets .text.BIO_meth_set_puts
.text.BIO_meth_set_read_ex .text.BIO_meth_set_write_ex .text.CRYPTO_atomic_add .text.CRYPTO_strndup
.text.ERR_get_next_error_library .text.OPENSSL_sk_deep_copy .text.OPENSSL_sk_dup
.text.OPENSSL_sk_find .text.OPENSSL_strnlen .text.algorithm_do_this .text.construct_evp_method
.text.core_get_libctx .text.deflt_query .text.do_err_strings_init_ossl_
.text.evp_rand_from_algorithm .text.internal_find .text.ossl_algorithm_get1_first_name
.text.ossl_bio_prov_init_bio_method .text.ossl_default_provider_init
.text.ossl_method_construct_precondition .text.ossl_method_construct_reserve_store
.text.ossl_method_construct_this .text.ossl_method_lock_store .text.ossl_namemap_add_names
.text.ossl_prov_bio_from_dispatch .text.ossl_prov_cache_exported_algorithms .text.ossl_prov_ctx_new
.text.ossl_prov_ctx_set0_core_bio_method .text.ossl_prov_ctx_set0_core_get_params
.text.ossl_prov_ctx_set0_handle .text.ossl_prov_ctx_set0_libctx
.text.ossl_prov_seeding_from_dispatch .text.ossl_provider_libctx .text.ossl_provider_query_operation
.text.ossl_provider_test_operation_bit .text.provider_activate .text.provider_activate_fallbacks
.text.provider_new .text.reserve_evp_method_store ) *( .text.CRYPTO_DOWN_REF
.text.CRYPTO_DOWN_REF.isra.0 .text.EVP_RAND_CTX_new .text.OPENSSL_sk_free .text.OPENSSL_sk_pop_free
.text.OPENSSL_sk_sort .text.destruct_evp_method .text.evp_method_id .text.evp_rand_free
.text.evp_rand_up_ref .text.get_evp_method_from_store .text.lh_PROPERTY_DEFN_ELEM_cfn_thunk
.text.lh_PROPERTY_DEFN_ELEM_hfn_thunk .text.lh_PROPERTY_STRING_cfn_thunk .text.lh_QUERY_hfn_thunk
.text.match_ch .text.ossl_ctx_global_properties .text.ossl_ctype_check .text.ossl_lib_ctx_read_lock
.text.ossl_lib_ctx_unlock .text.ossl_lib_ctx_write_lock .text.ossl_method_cache_flush
.text.ossl_method_construct_postcondition .text.ossl_method_construct_unreserve_store
.text.ossl_method_store_add .text.ossl_method_store_cache_set .text.ossl_method_store_fetch
.text.ossl_method_unlock_store .text.ossl_method_up_ref .text.ossl_namemap_name2num_n
.text.ossl_parse_property .text.ossl_parse_query .text.ossl_prop_defn_get .text.ossl_prop_defn_set
.text.ossl_property_free .text.ossl_property_has_optional .text.ossl_property_match_count
.text.ossl_property_unlock.isra.0 .text.ossl_property_write_lock
.text.ossl_provider_set_operation_bit .text.ossl_provider_unquery_operation
.text.ossl_provider_up_ref .text.ossl_sa_get .text.ossl_sa_set .text.parse_name.constprop.0
.text.parse_unquoted .text.parse_value .text.pd_free .text.property_cmp .text.property_defn_cmp
.text.property_defn_hash .text.put_evp_method_in_store .text.query_hash .text.skip_space
.text.stack_to_property_list .text.unreserve_evp_method_store ) *:getpid.o(.text) *(
.text.CRYPTO_secure_zalloc .text.ERR_pop_to_mark .text.EVP_CIPHER_fetch .text.EVP_CIPHER_free
.text.EVP_RAND_CTX_settable_params .text.EVP_RAND_CTX_up_ref .text.EVP_RAND_free
.text.EVP_RAND_instantiate .text.OSSL_PARAM_construct_end .text.OSSL_PARAM_construct_int
.text.OSSL_PARAM_construct_time_t .text.OSSL_PARAM_construct_uint
.text.OSSL_PARAM_construct_utf8_string .text.OSSL_PARAM_get_int .text.OSSL_PARAM_get_int32
.text.OSSL_PARAM_locate .text.OSSL_PARAM_locate_const .text.OSSL_PARAM_set_int
.text.OSSL_PARAM_set_int32 .text.drbg_ctr_init_lengths .text.drbg_ctr_instantiate_wrapper
.text.drbg_ctr_new .text.drbg_ctr_new_wrapper .text.drbg_ctr_set_ctx_params_locked
.text.drbg_ctr_settable_ctx_params .text.evp_cipher_cache_constants .text.evp_cipher_from_algorithm
.text.evp_cipher_new .text.evp_names_do_all .text.evp_rand_lock .text.evp_rand_unlock
.text.find_call .text.get_parent_strength .text.openssl_get_fork_id .text.ossl_drbg_lock
.text.ossl_drbg_lock_parent .text.ossl_drbg_unlock_parent .text.ossl_method_store_cache_get
.text.ossl_namemap_doall_names .text.ossl_prov_ctx_get0_libctx .text.ossl_prov_is_running
.text.ossl_provider_ctx .text.ossl_rand_drbg_new .text.rand_new_drbg .text.seed_src_get_ctx_params
.text.seed_src_instantiate .text.seed_src_lock .text.seed_src_new .text.seed_src_unlock
.text.set_legacy_nid ) *:libcrypto-lib-aesni-x86_64.o(.text) *( .text.EVP_CIPHER_CTX_get_key_length
.text.EVP_CIPHER_CTX_new .text.EVP_CIPHER_get0_provider .text.EVP_CIPHER_get_key_length
.text.EVP_CIPHER_gettable_ctx_params .text.EVP_CIPHER_up_ref .text.EVP_CipherInit_ex
.text.OSSL_PARAM_construct_size_t .text.OSSL_PARAM_set_size_t .text.OSSL_PARAM_set_uint
.text.OSSL_PARAM_set_uint32 .text.OSSL_PARAM_set_uint64 .text.aes_128_cbc_get_params
.text.aes_128_gcm_get_params .text.aes_256_cbc_get_params .text.aes_256_ctr_get_params
.text.aes_256_ctr_newctx .text.aes_256_ecb_get_params .text.aes_256_ecb_newctx
.text.aes_256_gcm_get_params .text.chacha20_poly1305_get_params
.text.chacha20_poly1305_gettable_ctx_params .text.cipher_generic_init_internal
.text.cipher_hw_aesni_initkey .text.evp_cipher_free .text.evp_cipher_init_internal
.text.evp_cipher_up_ref .text.evp_do_ciph_ctx_getparams .text.evp_do_ciph_getparams
.text.null_get_params .text.null_gettable_ctx_params .text.ossl_cipher_aead_gettable_ctx_params
.text.ossl_cipher_generic_einit .text.ossl_cipher_generic_get_ctx_params
.text.ossl_cipher_generic_get_params .text.ossl_cipher_generic_gettable_ctx_params
.text.ossl_cipher_generic_initkey .text.ossl_cipher_generic_set_ctx_params
.text.ossl_prov_cipher_hw_aes_ctr .text.ossl_prov_cipher_hw_aes_ecb ) *:syscall.o(.text)
*:time.o(.text) *( .text.CRYPTO_secure_clear_free .text.CRYPTO_secure_malloc .text.EVP_CipherUpdate
.text.EVP_EncryptUpdate .text.EVP_RAND_CTX_get_params .text.EVP_RAND_enable_locking
.text.EVP_RAND_get_state .text.OSSL_PARAM_get_int64 .text.OSSL_PARAM_get_time_t
.text.OSSL_PARAM_get_uint .text.OSSL_PARAM_get_uint32 .text.RAND_bytes .text.RAND_bytes_ex
.text.cipher_hw_aesni_ecb .text.cleanup_entropy .text.ctr_BCC_block .text.ctr_BCC_blocks
.text.ctr_BCC_update .text.ctr_XOR .text.ctr_update .text.drbg_ctr_get_ctx_params
.text.drbg_ctr_instantiate .text.get_entropy .text.inc_128 .text.lh_QUERY_cfn_thunk
.text.ossl_cipher_generic_block_update .text.ossl_drbg_enable_locking .text.ossl_drbg_get_ctx_params
.text.ossl_drbg_get_ctx_params_no_lock .text.ossl_drbg_get_seed .text.ossl_drbg_set_ctx_params
.text.ossl_drbg_unlock .text.ossl_pool_acquire_entropy .text.ossl_prov_drbg_instantiate
.text.ossl_rand_pool_add_begin .text.ossl_rand_pool_add_end .text.ossl_rand_pool_adin_mix_in
.text.ossl_rand_pool_bytes_needed .text.ossl_rand_pool_detach .text.ossl_rand_pool_entropy_available
.text.ossl_rand_pool_entropy_needed .text.ossl_rand_pool_free .text.ossl_rand_pool_length
.text.ossl_rand_pool_new .text.query_cmp .text.rand_get0_public .text.rand_pool_grow
.text.seed_clear_seed .text.seed_get_seed .text.seed_src_enable_locking ) *:close.o(.text)
*:eventfd.o(.text) *:pthread_mutex_lock.o(.text) *:pthread_mutex_unlock.o(.text) *(
.text.CRYPTO_ctr128_encrypt_ctr32 .text.Curl_bufref_free .text.Curl_bufref_free.*[0-9]
.text.Curl_eapi_enter .text.Curl_eapi_enter.*[0-9] .text.Curl_eapi_leave
.text.Curl_eapi_leave.*[0-9] .text.Curl_initinfo .text.Curl_initinfo.*[0-9] .text.Curl_mapi_enter
.text.Curl_mapi_enter.*[0-9] .text.Curl_mapi_leave .text.Curl_mapi_leave.*[0-9]
.text.Curl_multi_handle .text.Curl_multi_handle.*[0-9] .text.Curl_setstropt
.text.Curl_setstropt.*[0-9] .text.Curl_ssl_free_certinfo .text.Curl_ssl_free_certinfo.*[0-9]
.text.Curl_u8_strset_get .text.Curl_u8_strset_get.*[0-9] .text.Curl_u8_strset_init
.text.Curl_u8_strset_init.*[0-9] .text.Curl_u8_strset_setn .text.Curl_u8_strset_setn.*[0-9]
.text.Curl_u8_strset_setx .text.Curl_u8_strset_setx.*[0-9] .text.Curl_uint32_bset_add
.text.Curl_uint32_bset_add.*[0-9] .text.Curl_uint32_bset_init .text.Curl_uint32_bset_init.*[0-9]
.text.Curl_uint32_bset_resize .text.Curl_uint32_bset_resize.*[0-9] .text.Curl_uint32_tbl_add
.text.Curl_uint32_tbl_add.*[0-9] .text.Curl_uint32_tbl_resize .text.Curl_uint32_tbl_resize.*[0-9]
.text.EVP_CIPHER_CTX_get_iv_length .text.EVP_RAND_generate .text.OSSL_PARAM_modified
.text.curl_easy_init .text.curl_easy_init.*[0-9] .text.curl_easy_setopt
.text.curl_easy_setopt.*[0-9] .text.curl_multi_setopt .text.curl_multi_setopt.*[0-9]
.text.curlx_pnow .text.curlx_pnow.*[0-9] .text.drbg_ctr_generate .text.drbg_ctr_generate_wrapper
.text.drbg_ctr_reseed .text.evp_rand_generate_locked .text.get_parent_reseed_count
.text.net_aim_handle .text.net_aim_handle.*[0-9] .text.net_new_handle .text.net_new_handle.*[0-9]
.text.ossl_cipher_generic_initiv .text.ossl_cipher_generic_stream_update
.text.ossl_cipher_hw_generic_ctr .text.ossl_drbg_clear_seed .text.ossl_prov_drbg_generate
.text.ossl_prov_drbg_reseed_unlocked .text.setopt_cptr_misc .text.setopt_cptr_misc.*[0-9]
.text.setopt_cptr_ssl .text.setopt_cptr_ssl.*[0-9] .text.setopt_long_bool
.text.setopt_long_bool.*[0-9] .text.setopt_long_http .text.setopt_long_http.*[0-9]
.text.setopt_long_net .text.setopt_long_net.*[0-9] .text.setopt_long_proxy
.text.setopt_long_proxy.*[0-9] .text.setopt_long_ssl .text.setopt_long_ssl.*[0-9]
.text.u8_strset_addn .text.u8_strset_addn.*[0-9] .text.u8_strset_get_index
.text.u8_strset_get_index.*[0-9] ) *:read.o(.text) *( .text.Curl_client_reset
.text.Curl_client_reset.*[0-9] .text.Curl_hash_add2 .text.Curl_hash_add2.*[0-9] .text.Curl_hash_pick
.text.Curl_hash_pick.*[0-9] .text.Curl_loadhostpairs .text.Curl_loadhostpairs.*[0-9]
.text.Curl_multi_get_easy .text.Curl_multi_get_easy.*[0-9] .text.Curl_multi_mark_dirty
.text.Curl_multi_mark_dirty.*[0-9] .text.Curl_peer_unlink .text.Curl_peer_unlink.*[0-9]
.text.Curl_pgrsTime .text.Curl_pgrsTime.*[0-9] .text.Curl_pgrsTimeWas .text.Curl_pgrsTimeWas.*[0-9]
.text.Curl_pgrs_since_ms .text.Curl_pgrs_since_ms.*[0-9] .text.Curl_pretransfer
.text.Curl_pretransfer.*[0-9] .text.Curl_rlimit_block .text.Curl_rlimit_block.*[0-9]
.text.Curl_ssl_scache_is_locked_by_current_thread
.text.Curl_ssl_scache_is_locked_by_current_thread.*[0-9] .text.Curl_str2addr
.text.Curl_str2addr.*[0-9] .text.Curl_strntolower .text.Curl_strntolower.*[0-9]
.text.Curl_uint32_bset_first .text.Curl_uint32_bset_first.*[0-9] .text.Curl_uint32_bset_next
.text.Curl_uint32_bset_next.*[0-9] .text.Curl_uint32_bset_remove
.text.Curl_uint32_bset_remove.*[0-9] .text.Curl_uint32_tbl_get .text.Curl_uint32_tbl_get.*[0-9]
.text.Curl_update_timer .text.Curl_update_timer.*[0-9] .text.Curl_wakeup_consume
.text.Curl_wakeup_consume.*[0-9] .text.advance .text.advance.*[0-9] .text.cf_ssl_scache_get
.text.cf_ssl_scache_get.*[0-9] .text.cl_reset_reader .text.cl_reset_reader.*[0-9]
.text.cl_reset_writer .text.cl_reset_writer.*[0-9] .text.cpool_get_instance
.text.cpool_get_instance.*[0-9] .text.curl_multi_add_handle .text.curl_multi_add_handle.*[0-9]
.text.curl_multi_perform .text.curl_multi_perform.*[0-9] .text.curl_url_cleanup
.text.curl_url_cleanup.*[0-9] .text.curlx_ptimediff_us .text.curlx_ptimediff_us.*[0-9]
.text.curlx_str_casecompare .text.curlx_str_casecompare.*[0-9] .text.curlx_str_single
.text.curlx_str_single.*[0-9] .text.curlx_str_until .text.curlx_str_until.*[0-9]
.text.dnsc_entry_assign_addr .text.dnsc_entry_assign_addr.*[0-9] .text.dnsc_entry_create
.text.dnsc_entry_create.*[0-9] .text.dnsc_id2key .text.dnsc_id2key.*[0-9] .text.dnscache_get
.text.dnscache_get.*[0-9] .text.dnscache_lock .text.dnscache_lock.*[0-9] .text.dnscache_unlock
.text.dnscache_unlock.*[0-9] .text.hash_str .text.hash_str.*[0-9] .text.inet_pton4
.text.inet_pton4.*[0-9] .text.mstate .text.mstate.*[0-9] .text.mstate_enter_connect
.text.mstate_enter_connect.*[0-9] .text.multi_assess_wakeup .text.multi_assess_wakeup.*[0-9]
.text.multi_handle_timeout .text.multi_handle_timeout.*[0-9] .text.setopt_cptr_proxy
.text.setopt_cptr_proxy.*[0-9] .text.sigpipe_apply .text.sigpipe_apply.*[0-9] .text.sigpipe_init
.text.sigpipe_init.*[0-9] .text.timeleft_now_ms .text.timeleft_now_ms.*[0-9] .text.u8_strset_unset
.text.u8_strset_unset.*[0-9] .text.up_free .text.up_free.*[0-9] .text.url_set_data_origin_and_creds
.text.url_set_data_origin_and_creds.*[0-9] ) *:_popcountsi2.o(.text) *( .text.Curl_attach_connection
.text.Curl_attach_connection.*[0-9] .text.Curl_cf_create .text.Curl_cf_create.*[0-9]
.text.Curl_cf_def_query .text.Curl_cf_def_query.*[0-9] .text.Curl_conn_cf_cntrl
.text.Curl_conn_cf_cntrl.*[0-9] .text.Curl_conn_cf_connect .text.Curl_conn_cf_connect.*[0-9]
.text.Curl_conn_cf_needs_flush .text.Curl_conn_cf_needs_flush.*[0-9] .text.Curl_conn_get_destination
.text.Curl_conn_get_destination.*[0-9] .text.Curl_conn_get_first_peer
.text.Curl_conn_get_first_peer.*[0-9] .text.Curl_conn_is_connected
.text.Curl_conn_is_connected.*[0-9] .text.Curl_creds_create .text.Curl_creds_create.*[0-9]
.text.Curl_creds_link .text.Curl_creds_link.*[0-9] .text.Curl_creds_same
.text.Curl_creds_same.*[0-9] .text.Curl_creds_unlink .text.Curl_creds_unlink.*[0-9]
.text.Curl_dnscache_get .text.Curl_dnscache_get.*[0-9] .text.Curl_http_setup_conn
.text.Curl_http_setup_conn.*[0-9] .text.Curl_is_ipv4addr .text.Curl_is_ipv4addr.*[0-9]
.text.Curl_peer_equal .text.Curl_peer_equal.*[0-9] .text.Curl_peer_link .text.Curl_peer_link.*[0-9]
.text.Curl_proxy_init_conn .text.Curl_proxy_init_conn.*[0-9] .text.Curl_req_soft_reset
.text.Curl_req_soft_reset.*[0-9] .text.Curl_resolv_dns_queries .text.Curl_resolv_dns_queries.*[0-9]
.text.Curl_ssl_backend .text.Curl_ssl_backend.*[0-9] .text.Curl_ssl_config_cleanup
.text.Curl_ssl_config_cleanup.*[0-9] .text.Curl_ssl_filter_config_tmp_init
.text.Curl_ssl_filter_config_tmp_init.*[0-9] .text.Curl_timeleft_ms .text.Curl_timeleft_ms.*[0-9]
.text.Curl_uint32_spbset_add .text.Curl_uint32_spbset_add.*[0-9] .text.Curl_uint32_spbset_count
.text.Curl_uint32_spbset_count.*[0-9] .text.blobdup .text.blobdup.*[0-9] .text.cf_cntrl_all
.text.cf_cntrl_all.*[0-9] .text.cf_dns_add_resolve .text.cf_dns_add_resolve.*[0-9]
.text.cf_dns_connect .text.cf_dns_connect.*[0-9] .text.cf_dns_create .text.cf_dns_create.*[0-9]
.text.cf_dns_start .text.cf_dns_start.*[0-9] .text.cf_hc_query .text.cf_hc_query.*[0-9]
.text.clone_ssl_primary_config .text.clone_ssl_primary_config.*[0-9] .text.compare_bytes
.text.compare_bytes.*[0-9] .text.cpool_bundle_unlink .text.cpool_bundle_unlink.*[0-9]
.text.cpool_get_bundle .text.cpool_get_bundle.*[0-9] .text.curl_maprintf .text.curl_maprintf.*[0-9]
.text.curl_mvaprintf .text.curl_mvaprintf.*[0-9] .text.curl_strequal .text.curl_strequal.*[0-9]
.text.curl_url .text.curl_url.*[0-9] .text.curlx_ptimediff_ms .text.curlx_ptimediff_ms.*[0-9]
.text.dnscache_entry_is_stale .text.dnscache_entry_is_stale.*[0-9] .text.fetch_entry
.text.fetch_entry.*[0-9] .text.multi_schedule_pending .text.multi_schedule_pending.*[0-9]
.text.multissl_setup .text.multissl_setup.*[0-9] .text.peer_create .text.peer_create.*[0-9]
.text.peer_parse_clear .text.peer_parse_clear.*[0-9] .text.peer_parse_host
.text.peer_parse_host.*[0-9] .text.ssl_easy_config_compl_options
.text.ssl_easy_config_compl_options.*[0-9] .text.uint32_spbset_get_chunk
.text.uint32_spbset_get_chunk.*[0-9] .text.urlencode_str .text.urlencode_str.*[0-9] )
*:getsockname.o(.text) *:getsockopt.o(.text) *( .text.Curl_cf_tcp_create
.text.Curl_cf_tcp_create.*[0-9] .text.Curl_conn_adjust_pollset .text.Curl_conn_adjust_pollset.*[0-9]
.text.Curl_conn_cf_adjust_pollset .text.Curl_conn_cf_adjust_pollset.*[0-9]
.text.Curl_conn_cf_get_socket .text.Curl_conn_cf_get_socket.*[0-9] .text.Curl_conn_cf_insert_after
.text.Curl_conn_cf_insert_after.*[0-9] .text.Curl_conn_dns_addr_result
.text.Curl_conn_dns_addr_result.*[0-9] .text.Curl_conn_dns_get_ai .text.Curl_conn_dns_get_ai.*[0-9]
.text.Curl_conn_is_ssl .text.Curl_conn_is_ssl.*[0-9] .text.Curl_cshutdn_add_pollfds
.text.Curl_cshutdn_add_pollfds.*[0-9] .text.Curl_multi_pollset .text.Curl_multi_pollset.*[0-9]
.text.Curl_ossl_version .text.Curl_ossl_version.*[0-9] .text.Curl_peer_same_destination
.text.Curl_peer_same_destination.*[0-9] .text.Curl_poll .text.Curl_poll.*[0-9]
.text.Curl_pollfds_add_ps .text.Curl_pollfds_add_ps.*[0-9] .text.Curl_pollfds_cleanup
.text.Curl_pollfds_cleanup.*[0-9] .text.Curl_pollset_change .text.Curl_pollset_change.*[0-9]
.text.Curl_pollset_cleanup .text.Curl_pollset_cleanup.*[0-9] .text.OpenSSL_version
.text.cf_ai_iter_has_more .text.cf_ai_iter_has_more.*[0-9] .text.cf_ai_iter_next
.text.cf_ai_iter_next.*[0-9] .text.cf_ctx_new .text.cf_ctx_new.*[0-9] .text.cf_dns_adjust_pollset
.text.cf_dns_adjust_pollset.*[0-9] .text.cf_hc_adjust_pollset .text.cf_hc_adjust_pollset.*[0-9]
.text.cf_hc_baller_init .text.cf_hc_baller_init.*[0-9] .text.cf_hc_connect
.text.cf_hc_connect.*[0-9] .text.cf_hc_get_first_alpn .text.cf_hc_get_first_alpn.*[0-9]
.text.cf_hc_get_pref_alpn .text.cf_hc_get_pref_alpn.*[0-9] .text.cf_hc_set_baller2
.text.cf_hc_set_baller2.*[0-9] .text.cf_ip_attempt_connect .text.cf_ip_attempt_connect.*[0-9]
.text.cf_ip_attempt_free .text.cf_ip_attempt_free.*[0-9] .text.cf_ip_happy_adjust_pollset
.text.cf_ip_happy_adjust_pollset.*[0-9] .text.cf_ip_happy_connect .text.cf_ip_happy_connect.*[0-9]
.text.cf_ip_happy_ctx_clear .text.cf_ip_happy_ctx_clear.*[0-9] .text.cf_ip_happy_query
.text.cf_ip_happy_query.*[0-9] .text.cf_setup_connect .text.cf_setup_connect.*[0-9]
.text.cf_setup_create .text.cf_setup_create.*[0-9] .text.cf_socket_adjust_pollset
.text.cf_socket_adjust_pollset.*[0-9] .text.cf_socket_open .text.cf_socket_open.*[0-9]
.text.cf_ssl_peer_init .text.cf_ssl_peer_init.*[0-9] .text.cf_tcp_connect
.text.cf_tcp_connect.*[0-9] .text.cpfds_add_sock .text.cpfds_add_sock.*[0-9] .text.curl_multi_poll
.text.curl_multi_poll.*[0-9] .text.curlx_strcopy .text.curlx_strcopy.*[0-9] .text.inet_ntop4
.text.inet_ntop4.*[0-9] .text.multi_clear_timeout .text.multi_clear_timeout.*[0-9]
.text.multi_timeout .text.multi_timeout.*[0-9] .text.net_next_finished
.text.net_next_finished.*[0-9] .text.set_local_ip .text.set_local_ip.*[0-9] .text.sigpipe_restore
.text.sigpipe_restore.*[0-9] .text.sockaddr2string .text.sockaddr2string.*[0-9] .text.socket_open
.text.socket_open.*[0-9] .text.verifyconnect .text.verifyconnect.*[0-9] ) *(
.text.CRYPTO_get_ex_new_index .text.CRYPTO_new_ex_data .text.Curl_ssl_cf_get_filter_config
.text.Curl_ssl_cf_get_filter_config.*[0-9] .text.ERR_new .text.ERR_set_debug .text.ERR_set_error
.text.ERR_vset_error .text.EVP_CIPHER_get_params .text.EVP_MD_fetch .text.EVP_MD_up_ref
.text.OPENSSL_sk_set .text.SSL_CTX_new .text.SSL_CTX_new_ex .text.SSL_get_ex_data_X509_STORE_CTX_idx
.text.TLS_client_method .text.X509_STORE_new .text.X509_VERIFY_PARAM_new
.text.cf_ssl_peer_key_add_path .text.cf_ssl_peer_key_add_path.*[0-9] .text.curlx_dyn_free
.text.curlx_dyn_free.*[0-9] .text.err_clear.constprop.0 .text.err_clear_data.constprop.0
.text.evp_do_md_getparams .text.evp_md_from_algorithm .text.evp_md_new .text.evp_md_up_ref
.text.get_and_lock .text.inet_pton6 .text.inet_pton6.*[0-9] .text.ossl_connect
.text.ossl_connect.*[0-9] .text.ossl_connect_step1 .text.ossl_connect_step1.*[0-9]
.text.ossl_crypto_get_ex_new_index_ex .text.ossl_crypto_new_ex_data_ex
.text.ossl_digest_default_get_params .text.ossl_lib_ctx_get_descriptor
.text.ossl_lib_ctx_is_global_default .text.ossl_seed .text.ossl_seed.*[0-9] .text.sha1_get_params
.text.ssl_cf_connect .text.ssl_cf_connect.*[0-9] .text.ssl_evp_cipher_fetch .text.ssl_evp_md_fetch
.text.ssl_load_ciphers .text.ssl_x509_store_ctx_init_ossl_ .text.tls1_default_timeout
.text.tls_get_cipher_from_engine .text.tls_get_digest_from_engine ) *( .text.EVP_KEYEXCH_fetch
.text.EVP_KEYEXCH_free .text.EVP_KEYMGMT_fetch .text.EVP_KEYMGMT_names_do_all .text.EVP_MD_free
.text.EVP_MD_get_size .text.EVP_PKEY_asn1_find_str .text.EVP_SIGNATURE_fetch
.text.EVP_SIGNATURE_free .text.OSSL_PROVIDER_do_all .text.OSSL_PROVIDER_get_capabilities
.text.add_provider_groups .text.discover_provider_groups .text.evp_keyexch_free
.text.evp_keyexch_from_algorithm .text.evp_keyexch_up_ref .text.evp_md_free .text.evp_pkey_name2type
.text.evp_signature_free .text.evp_signature_from_algorithm .text.evp_signature_up_ref
.text.get_optional_pkey_id .text.help_get_legacy_alg_type_from_keymgmt .text.keymgmt_from_algorithm
.text.md5_get_params .text.nullmd_get_params .text.ossl_prov_get_capabilities
.text.ossl_provider_get_capabilities .text.sha256_get_params .text.sha384_get_params
.text.sha512_get_params .text.ssl_load_groups ) *( .text.CONF_parse_list .text.EVP_KEYMGMT_free
.text.EVP_PKEY_CTX_free .text.EVP_PKEY_CTX_new_from_pkey .text.EVP_PKEY_asn1_find
.text.EVP_PKEY_free .text.EVP_PKEY_new .text.EVP_PKEY_set_type .text.EVP_PKEY_type
.text.EVP_PKEY_up_ref .text.OBJ_bsearch_ .text.OBJ_ln2nid .text.OBJ_sn2nid .text.OPENSSL_strncasecmp
.text.SSL_CTX_ctrl .text.ameth_cmp_BSEARCH_CMP_FN .text.close_tuple .text.discover_provider_sigalgs
.text.evp_keymgmt_free .text.evp_keymgmt_get_legacy_alg .text.evp_keymgmt_up_ref
.text.evp_pkey_ctx_free_cached_data.part.0 .text.evp_pkey_ctx_free_old_ops
.text.evp_pkey_meth_find_added_by_application .text.gid_cb .text.int_ctx_new
.text.ln_cmp_BSEARCH_CMP_FN .text.obj_lock_initialise_ossl_ .text.ossl_bsearch
.text.ossl_init_added_lock .text.ossl_obj_read_lock .text.ossl_obj_unlock.part.0
.text.pkey_asn1_find .text.pkey_set_type .text.sn_cmp_BSEARCH_CMP_FN .text.ssl3_ctx_ctrl
.text.ssl_load_sigalgs .text.ssl_setup_sigalgs .text.tls1_set_groups_list .text.tuple_cb )
*:pthread_rwlock_destroy.o(.text) *( .text.CRYPTO_THREAD_lock_free .text.CRYPTO_UP_REF
.text.CRYPTO_free_ex_data .text.OPENSSL_sk_set_cmp_func .text.OSSL_LIB_CTX_set0_default
.text.OSSL_default_cipher_list .text.OSSL_default_ciphersuites .text.RAND_priv_bytes_ex
.text.RECORD_LAYER_init .text.RSA_free .text.SSL_COMP_get_compression_methods
.text.SSL_CONF_CTX_free .text.SSL_CTX_sess_set_new_cb .text.SSL_CTX_set_ciphersuites
.text.SSL_CTX_set_default_read_buffer_len .text.SSL_CTX_set_options
.text.SSL_CTX_set_post_handshake_auth .text.SSL_CTX_set_verify .text.SSL_CTX_up_ref .text.SSL_new
.text.ciphersuite_cb .text.conf_ssl_name_find .text.evp_keymgmt_util_clear_operation_cache
.text.evp_pkey_free_it .text.evp_pkey_free_legacy .text.int_rsa_free .text.ossl_ssl_connection_new
.text.ossl_ssl_connection_new_int .text.ossl_ssl_init .text.rand_get0_private .text.set_ciphersuites
.text.ssl3_get_cipher .text.ssl3_get_cipher_by_std_name .text.ssl3_num_ciphers .text.ssl_cert_dup
.text.ssl_cert_new .text.ssl_check_allowed_versions .text.ssl_cipher_apply_rule
.text.ssl_cipher_process_rulestr .text.ssl_cipher_ptr_id_cmp .text.ssl_cipher_strength_sort
.text.ssl_create_cipher_list .text.ssl_ctx_system_config .text.ssl_do_config
.text.ssl_set_version_bound .text.update_cipher_list_by_id ) *( .text.ASN1_item_free .text.BIO_free
.text.BIO_free_all .text.BIO_new .text.BIO_new_ex .text.BIO_s_mem .text.BIO_up_ref
.text.BUF_MEM_free .text.BUF_MEM_new .text.BUF_MEM_new_ex .text.CRYPTO_clear_free
.text.CRYPTO_memdup .text.CRYPTO_set_ex_data .text.EVP_MD_CTX_free .text.OSSL_PARAM_construct_uint32
.text.OSSL_PARAM_construct_uint64 .text.OSSL_PARAM_get_size_t .text.OSSL_PARAM_get_uint64
.text.RECORD_LAYER_clear .text.RECORD_LAYER_reset .text.SSL_SESSION_free .text.SSL_set_connect_state
.text.SSL_set_ex_data .text.X509_VERIFY_PARAM_inherit .text.X509_VERIFY_PARAM_move_peername
.text.X509_free .text.custom_exts_copy .text.mem_free .text.mem_init .text.mem_new
.text.ossl_asn1_item_embed_free .text.ossl_quic_tls_clear .text.ossl_ssl_connection_reset
.text.ossl_statem_clear .text.ossl_statem_set_in_init .text.ssl3_cleanup_key_block .text.ssl3_clear
.text.ssl3_free_digest_list .text.ssl3_new .text.ssl_clear_bad_session .text.ssl_free_wbio_buffer
.text.ssl_get_max_send_fragment .text.ssl_set_new_record_layer .text.tls1_clear .text.tls1_new
.text.tls_any_set_crypto_state .text.tls_free .text.tls_int_free .text.tls_int_new_record_layer
.text.tls_new_record_layer .text.tls_set1_bio .text.tls_set_first_handshake .text.tls_set_options )
*:pthread_self.o(.text) *( .text.BIO_ctrl .text.BIO_f_buffer .text.BIO_get_data .text.BIO_int_ctrl
.text.BIO_meth_set_read .text.BIO_meth_set_write .text.BIO_push .text.BIO_set_data
.text.BIO_set_init .text.BIO_set_shutdown .text.BUF_MEM_grow .text.Curl_ssl_scache_lock
.text.Curl_ssl_scache_lock.*[0-9] .text.Curl_ssl_scache_unlock .text.Curl_ssl_scache_unlock.*[0-9]
.text.Curl_ssl_scache_use .text.Curl_ssl_scache_use.*[0-9] .text.Curl_ssl_session_destroy
.text.Curl_ssl_session_destroy.*[0-9] .text.ERR_clear_error .text.EVP_CIPHER_CTX_free
.text.EVP_MAC_CTX_free .text.SSL_clear .text.SSL_connect .text.SSL_ctrl .text.SSL_do_handshake
.text.SSL_get_security_level .text.SSL_in_before .text.SSL_in_init .text.SSL_set0_rbio
.text.SSL_set0_wbio .text.SSL_set_alpn_protos .text.alpn_value_ok .text.buffer_ctrl .text.buffer_new
.text.cf_ssl_find_peer_by_key .text.cf_ssl_find_peer_by_key.*[0-9] .text.err_clear
.text.err_clear_data .text.mem_buf_free .text.ossl_bio_cf_create .text.ossl_bio_cf_create.*[0-9]
.text.ossl_bio_cf_ctrl .text.ossl_bio_cf_ctrl.*[0-9] .text.ossl_connect_step2
.text.ossl_connect_step2.*[0-9] .text.ossl_ctrl_internal .text.ossl_statem_check_finish_init
.text.ossl_statem_connect .text.ossl_tls_buffer_release .text.ssl3_ctrl .text.ssl3_init_finished_mac
.text.ssl3_renegotiate_check .text.ssl_get_security_level_bits .text.ssl_init_wbio_buffer
.text.ssl_security .text.ssl_security_default_callback .text.state_machine
.text.tls_release_write_buffer .text.tls_release_write_buffer_int .text.tls_setup_handshake )
*:gettimeofday.o(.text) *( .text.SSL_SESSION_new .text.SSL_get_ciphers .text.WPACKET_allocate_bytes
.text.WPACKET_close .text.WPACKET_get_curr .text.WPACKET_init .text.WPACKET_init_len
.text.WPACKET_memcpy .text.WPACKET_put_bytes__ .text.WPACKET_reserve_bytes .text.WPACKET_set_flags
.text.WPACKET_start_sub_packet_len__ .text.custom_ext_add .text.custom_ext_init
.text.extension_is_relevant .text.maxmaxsize .text.mem_ctrl
.text.ossl_statem_client_construct_message .text.ossl_statem_client_pre_work
.text.ossl_statem_client_write_transition .text.ossl_time_now .text.should_add_extension
.text.sigalg_security_bits .text.ssl3_put_cipher_by_char .text.ssl3_set_handshake_header
.text.ssl_cert_is_disabled .text.ssl_cert_lookup_by_idx .text.ssl_cipher_disabled
.text.ssl_fill_hello_random .text.ssl_get_min_max_version .text.ssl_get_new_session .text.ssl_md
.text.ssl_method_error .text.ssl_session_calculate_timeout .text.ssl_set_client_disabled
.text.ssl_set_client_hello_version .text.ssl_set_sig_mask .text.ssl_version_cmp
.text.tls12_get_psigalgs .text.tls12_sigalg_allowed .text.tls1_lookup_md .text.tls1_lookup_sigalg
.text.tls_construct_client_hello .text.tls_construct_ctos_renegotiate
.text.tls_construct_ctos_server_name .text.tls_construct_extensions .text.tlsv1_2_client_method
.text.tlsv1_3_client_method .text.wpacket_intern_close .text.wpacket_intern_init_len ) *(
.text.EVP_PKEY_CTX_new_from_name .text.EVP_PKEY_CTX_set_group_name .text.EVP_PKEY_CTX_set_params
.text.EVP_PKEY_generate .text.EVP_PKEY_keygen .text.EVP_PKEY_keygen_init
.text.SSL_get1_supported_ciphers .text.WPACKET_sub_memcpy__ .text.add_key_share .text.cmov
.text.ecx_gen_init.constprop.0 .text.ecx_gen_set_params .text.evp_keymgmt_gen
.text.evp_keymgmt_gen_init .text.evp_keymgmt_gen_set_params .text.evp_keymgmt_util_gen
.text.evp_pkey_ctx_state .text.fe_mul .text.ge_madd .text.ge_scalarmult_base .text.gen_init
.text.ossl_ecx_key_allocate_privkey .text.ossl_ecx_key_new .text.ossl_x25519_public_from_private
.text.ssl_generate_pkey_group .text.table_select .text.tls12_copy_sigalgs .text.tls1_get_formatlist
.text.tls1_get_requested_keyshare_groups .text.tls1_get_supported_groups .text.tls1_group_id2nid
.text.tls1_group_id_lookup .text.tls_construct_ctos_alpn .text.tls_construct_ctos_client_cert_type
.text.tls_construct_ctos_ec_pt_formats .text.tls_construct_ctos_ems .text.tls_construct_ctos_etm
.text.tls_construct_ctos_key_share .text.tls_construct_ctos_maxfragmentlen
.text.tls_construct_ctos_post_handshake_auth .text.tls_construct_ctos_psk_kex_modes
.text.tls_construct_ctos_server_cert_type .text.tls_construct_ctos_session_ticket
.text.tls_construct_ctos_sig_algs .text.tls_construct_ctos_supported_groups
.text.tls_construct_ctos_supported_versions .text.tls_group_allowed .text.tls_sigalg_compat
.text.tls_use_ticket .text.tls_valid_group .text.use_ecc .text.x25519_gen .text.x25519_gen_init ) *(
.text.ERR_clear_last_mark .text.EVP_KEYMGMT_up_ref .text.EVP_PKEY_get1_encoded_public_key
.text.EVP_PKEY_get_octet_string_param .text.EVP_PKEY_get_octet_string_param.part.0
.text.EVP_PKEY_get_params .text.EVP_PKEY_set_type_by_keymgmt .text.OSSL_PARAM_construct_octet_string
.text.OSSL_PARAM_set_octet_string .text.SSL_get0_CA_list .text.SSL_get_state .text.SSL_version
.text.WPACKET_finish .text.WPACKET_get_length .text.WPACKET_get_total_written
.text.WPACKET_init_static_len .text.WPACKET_sub_allocate_bytes__ .text.ecx_gen_cleanup
.text.ecx_get_params .text.evp_keymgmt_gen_cleanup .text.evp_keymgmt_get_params
.text.evp_keymgmt_util_assign_pkey .text.evp_keymgmt_util_cache_keyinfo .text.fe_invert .text.fe_sq
.text.fe_tobytes .text.find_ameth .text.ge_p2_dbl .text.get_ca_names .text.key_to_params
.text.ossl_param_build_set_octet_string .text.ossl_statem_get_in_handshake
.text.set_string_internal.constprop.0 .text.ssl3_do_write .text.ssl3_handshake_write
.text.ssl3_write_bytes .text.ssl_get_split_send_fragment .text.tls_allocate_write_buffers_default
.text.tls_any_cipher .text.tls_any_prepare_for_encryption .text.tls_close_construct_packet
.text.tls_construct_certificate_authorities .text.tls_construct_compress_certificate
.text.tls_construct_ctos_cookie .text.tls_construct_ctos_early_data .text.tls_construct_ctos_padding
.text.tls_construct_ctos_psk .text.tls_get_max_records .text.tls_get_max_records_default
.text.tls_initialise_write_packets_default .text.tls_prepare_record_header_default
.text.tls_setup_write_buffer .text.tls_write_records .text.tls_write_records_default
.text.x25519_get_params ) *:recv.o(.text) *:send.o(.text) *( .text.BIO_clear_flags
.text.BIO_copy_next_retry .text.BIO_read .text.BIO_set_flags .text.BIO_test_flags .text.BIO_write
.text.BUF_MEM_grow_clean .text.CRYPTO_clear_realloc .text.Curl_cf_def_recv
.text.Curl_cf_def_recv.*[0-9] .text.Curl_cf_def_send .text.Curl_cf_def_send.*[0-9]
.text.Curl_ssl_adjust_pollset .text.Curl_ssl_adjust_pollset.*[0-9] .text.Curl_ssl_setup_x509_store
.text.Curl_ssl_setup_x509_store.*[0-9] .text.ERR_peek_error .text.SSL_CTX_get_cert_store
.text.SSL_get_error .text.SSL_get_rbio .text.SSL_want .text.WPACKET_cleanup .text.X509_LOOKUP_ctrl
.text.X509_LOOKUP_ctrl_ex .text.X509_LOOKUP_hash_dir .text.X509_LOOKUP_new
.text.X509_STORE_add_lookup .text.X509_STORE_load_path .text.X509_STORE_set_flags
.text.X509_STORE_up_ref .text.X509_VERIFY_PARAM_set_flags .text.add_cert_dir .text.bio_read_intern
.text.bio_write_intern .text.bread_conv .text.buffer_write .text.bwrite_conv .text.cf_socket_query
.text.cf_socket_query.*[0-9] .text.cf_socket_recv .text.cf_socket_recv.*[0-9] .text.cf_socket_send
.text.cf_socket_send.*[0-9] .text.dir_ctrl .text.get_error_values .text.mem_buf_sync.isra.0
.text.mem_write .text.new_dir .text.ossl_bio_cf_in_read .text.ossl_bio_cf_in_read.*[0-9]
.text.ossl_bio_cf_out_write .text.ossl_bio_cf_out_write.*[0-9] .text.ossl_ssl_get_error
.text.ossl_statem_client_post_work .text.ossl_tls_handle_rlayer_return .text.ssl3_finish_mac
.text.ssl3_read_bytes .text.ssl_cf_adjust_pollset .text.ssl_cf_adjust_pollset.*[0-9]
.text.statem_flush .text.tls_default_read_n .text.tls_get_message_header .text.tls_get_more_records
.text.tls_post_encryption_processing_default .text.tls_read_record .text.tls_retry_write_records
.text.tls_setup_read_buffer ) *( .text.EVP_PKEY_copy_parameters .text.EVP_PKEY_missing_parameters
.text.OBJ_bsearch_ssl_cipher_id .text.PACKET_as_length_prefixed_2 .text.PACKET_copy_bytes
.text.PACKET_get_1 .text.PACKET_get_length_prefixed_1 .text.PACKET_get_net_2
.text.RECORD_LAYER_is_sslv2_record .text.RECORD_LAYER_processed_read_pending
.text.evp_keymgmt_util_has .text.init_alpn .text.init_client_cert_type .text.init_ec_point_formats
.text.init_ems .text.init_etm .text.init_server_cert_type .text.init_server_name
.text.init_session_ticket .text.ossl_statem_client_max_message_size
.text.ossl_statem_client_process_message .text.ossl_statem_client_read_transition
.text.packet_forward .text.set_client_ciphersuite .text.ssl3_get_cipher_by_char
.text.ssl3_get_cipher_by_id .text.ssl_cf_query .text.ssl_cf_query.*[0-9]
.text.ssl_choose_client_version .text.ssl_cipher_id_cmp .text.ssl_cipher_id_cmp_BSEARCH_CMP_FN
.text.ssl_get_cipher_by_char .text.ssl_get_ciphers_by_id .text.ssl_release_record
.text.ssl_set_record_protocol_version .text.tls_any_set_protocol_version
.text.tls_collect_extensions .text.tls_default_post_process_record .text.tls_get_message_body
.text.tls_parse_all_extensions .text.tls_parse_extension .text.tls_parse_stoc_key_share
.text.tls_parse_stoc_supported_versions .text.tls_process_server_hello
.text.tls_processed_read_pending .text.tls_release_record .text.tls_set_protocol_version
.text.tls_validate_all_contexts .text.tls_validate_record_header .text.validate_context )
*:libcrypto-lib-x25519-x86_64.o(.text) *( .text.EVP_KDF_fetch .text.EVP_KEYMGMT_get0_name
.text.EVP_KEYMGMT_is_a .text.EVP_MD_get0_name .text.EVP_PKEY_derive .text.EVP_PKEY_derive_init
.text.EVP_PKEY_derive_init_ex .text.EVP_PKEY_derive_set_peer .text.EVP_PKEY_derive_set_peer_ex
.text.EVP_PKEY_is_a .text.EVP_PKEY_public_check .text.EVP_PKEY_set1_encoded_public_key
.text.EVP_PKEY_set_params .text.OSSL_PARAM_get_octet_string .text.ecx_derive .text.ecx_dup
.text.ecx_has .text.ecx_init.constprop.0 .text.ecx_newctx.constprop.0 .text.ecx_set_params
.text.ecx_set_peer .text.ecx_validate .text.evp_generic_fetch_from_prov .text.evp_is_a
.text.evp_kdf_from_algorithm .text.evp_keymgmt_dup .text.evp_keymgmt_fetch_from_prov
.text.evp_keymgmt_has .text.evp_keymgmt_set_params .text.evp_keymgmt_util_copy
.text.evp_keymgmt_util_export_to_provider .text.evp_keymgmt_util_query_operation_name
.text.evp_keymgmt_validate .text.evp_pkey_export_to_provider .text.evp_pkey_public_check_combined
.text.get_string_internal .text.ossl_ecx_compute_key .text.ossl_ecx_key_dup .text.ossl_ecx_key_free
.text.ossl_ecx_key_up_ref .text.ossl_x25519 .text.ssl_derive .text.ssl_gensecret
.text.ssl_get_algorithm2 .text.ssl_handshake_md .text.tls13_generate_secret
.text.tls13_set_encoded_pub_key .text.try_provided_check .text.x25519_init .text.x25519_newctx
.text.x25519_scalar_mult .text.x25519_set_params .text.x25519_validate ) *( .text.EVP_DigestInit_ex
.text.EVP_KDF_CTX_new .text.EVP_KDF_derive .text.EVP_KDF_free .text.EVP_KDF_up_ref
.text.EVP_MAC_CTX_new .text.EVP_MAC_CTX_set_params .text.EVP_MAC_fetch .text.EVP_MAC_init
.text.EVP_MAC_settable_ctx_params .text.EVP_MAC_up_ref .text.EVP_MD_CTX_new .text.EVP_MD_CTX_reset
.text.EVP_MD_get_block_size .text.EVP_MD_xof .text.EVP_Q_mac .text.HKDF_Extract .text.HMAC_CTX_new
.text.HMAC_CTX_reset .text.HMAC_Init_ex .text.evp_kdf_free .text.evp_kdf_up_ref .text.evp_mac_free
.text.evp_mac_from_algorithm .text.evp_mac_up_ref .text.evp_md_init_internal
.text.hkdf_common_set_ctx_params .text.hmac_ctx_alloc_mds .text.hmac_ctx_cleanup .text.hmac_init
.text.hmac_new .text.hmac_set_ctx_params .text.hmac_setkey .text.hmac_settable_ctx_params
.text.kdf_hkdf_new .text.kdf_tls1_3_derive .text.kdf_tls1_3_set_ctx_params .text.ossl_param_is_empty
.text.ossl_prov_digest_engine .text.ossl_prov_digest_fetch .text.ossl_prov_digest_load_from_params
.text.ossl_prov_digest_md ) *:libcrypto-lib-sha256-x86_64.o(.text) *( .text.EVP_DigestFinal_ex
.text.EVP_DigestUpdate .text.EVP_KDF_CTX_free .text.EVP_MAC_CTX_get_mac_size .text.EVP_MAC_final
.text.EVP_MAC_free .text.EVP_MAC_update .text.EVP_MD_CTX_clear_flags .text.EVP_MD_CTX_copy_ex
.text.EVP_MD_CTX_get_size_ex .text.EVP_MD_CTX_gettable_params .text.EVP_MD_CTX_set_flags
.text.EVP_MD_CTX_test_flags .text.HKDF_Expand .text.HMAC_CTX_free .text.HMAC_Final .text.HMAC_Update
.text.HMAC_size .text.SHA256_Final .text.SHA256_Init .text.SHA256_Update .text.cleanup_old_md_data
.text.ecx_freectx .text.evp_mac_final .text.evp_md_ctx_clear_digest .text.evp_md_ctx_free_algctx
.text.evp_md_ctx_reset_ex.part.0 .text.final_key_share .text.final_psk
.text.final_supported_versions .text.get_size_t_ctx_param .text.hmac_final .text.hmac_free
.text.hmac_get_ctx_params .text.hmac_update .text.kdf_hkdf_free .text.kdf_hkdf_reset
.text.ossl_prov_digest_reset .text.prov_tls13_hkdf_expand .text.sha224_copyctx .text.sha224_dupctx
.text.sha224_freectx .text.sha224_newctx .text.sha256_copyctx .text.sha256_dupctx
.text.sha256_freectx .text.sha256_internal_final .text.sha256_internal_init .text.sha256_newctx
.text.ssl_cipher_get_evp .text.ssl_cipher_get_evp_cipher .text.ssl_cipher_info_find
.text.ssl_evp_cipher_up_ref .text.tls13_generate_handshake_secret .text.tls13_setup_key_block )
*:libcrypto-lib-aes-gcm-avx512.o(.text) *:libcrypto-lib-ghash-x86_64.o(.text) *(
.text.CRYPTO_gcm128_init .text.EVP_CIPHER_CTX_ctrl .text.EVP_CIPHER_CTX_get0_cipher
.text.EVP_CIPHER_CTX_get_block_size .text.EVP_CIPHER_get_flags .text.EVP_CIPHER_get_iv_length
.text.EVP_CIPHER_get_mode .text.EVP_CIPHER_is_a .text.EVP_DecryptUpdate .text.aes128gcm_newctx
.text.aes_gcm_newctx .text.aesni_gcm_initkey .text.derive_secret_key_and_iv
.text.evp_do_ciph_ctx_setparams .text.gcm_cipher_internal .text.gcm_get_funcs .text.gcm_init
.text.mem_read .text.nss_keylog_int .text.ossl_gcm_dinit .text.ossl_gcm_get_ctx_params
.text.ossl_gcm_initctx .text.ossl_gcm_set_ctx_params .text.ossl_gcm_stream_update
.text.ossl_param_find_pidx .text.ossl_prov_aes_hw_gcm .text.ssl3_digest_cached_records
.text.ssl_cipher_get_evp_md_mac .text.ssl_evp_cipher_free .text.ssl_evp_md_free
.text.ssl_handshake_hash .text.ssl_log_secret .text.tls13_change_cipher_state .text.tls13_cipher
.text.tls13_derive_finishedkey .text.tls13_derive_iv .text.tls13_derive_key .text.tls13_hkdf_expand
.text.tls13_hkdf_expand_ex .text.tls13_set_crypto_state .text.tls13_store_handshake_traffic_hash
.text.tls13_store_hash.constprop.0 .text.tls13_validate_record_header
.text.tls_increment_sequence_ctr ) *:libcrypto-lib-aesni-gcm-x86_64.o(.text) *( .text.ASN1_ANY_it
.text.ASN1_INTEGER_it .text.ASN1_OBJECT_it .text.ASN1_item_new_ex .text.CRYPTO_gcm128_aad
.text.CRYPTO_gcm128_decrypt .text.CRYPTO_gcm128_decrypt_ctr32 .text.CRYPTO_gcm128_finish
.text.CRYPTO_gcm128_setiv .text.EVP_CipherFinal .text.EVP_CipherFinal_ex .text.EVP_DecryptFinal_ex
.text.EVP_MD_CTX_get0_md .text.PACKET_get_net_3 .text.SSL_get_options .text.X509_ALGOR_it
.text.X509_CINF_it .text.X509_NAME_it .text.X509_VAL_it .text.X509_new_ex .text.asn1_get_enc_ptr
.text.asn1_item_embed_new .text.asn1_primitive_clear .text.asn1_primitive_new
.text.asn1_template_clear .text.asn1_template_new .text.final_alpn .text.final_early_data
.text.final_maxfragmentlen .text.final_server_name .text.generic_aes_gcm_cipher_update
.text.ossl_asn1_do_lock .text.ossl_asn1_enc_init .text.ossl_asn1_get_field_ptr
.text.ossl_gcm_aad_update .text.ossl_gcm_cipher_final .text.ossl_gcm_setiv
.text.ossl_gcm_stream_final .text.tls13_common_post_process_record .text.tls13_post_process_record
.text.tls_process_server_certificate .text.x509_cb .text.x509_name_ex_new ) *(
.text.ASN1_BIT_STRING_it .text.ASN1_BIT_STRING_new .text.ASN1_INTEGER_new .text.ASN1_OBJECT_free
.text.ASN1_OCTET_STRING_free .text.ASN1_STRING_free .text.ASN1_STRING_set .text.ASN1_STRING_type_new
.text.ASN1_TIME_it .text.ASN1_get_object .text.ASN1_item_d2i .text.ASN1_item_d2i_ex
.text.ASN1_item_ex_new .text.ASN1_item_new .text.AUTHORITY_KEYID_free .text.CRL_DIST_POINTS_free
.text.GENERAL_NAMES_free .text.NAME_CONSTRAINTS_free .text.OBJ_obj2nid .text.X509_ALGOR_new
.text.X509_CERT_AUX_free .text.X509_EXTENSION_it .text.X509_PUBKEY_it .text.asn1_check_eoc
.text.asn1_check_tlen .text.asn1_d2i_ex_primitive .text.asn1_item_embed_d2i
.text.asn1_item_ex_d2i_intern .text.asn1_template_ex_d2i .text.asn1_template_noexp_d2i
.text.c2i_ibuf .text.d2i_X509 .text.obj_cmp_BSEARCH_CMP_FN .text.ossl_asn1_do_adb
.text.ossl_asn1_template_free .text.ossl_c2i_ASN1_INTEGER .text.ossl_c2i_ASN1_OBJECT
.text.ossl_obj_obj2nid .text.ossl_policy_cache_free .text.ossl_x509_set0_libctx
.text.twos_complement .text.x509_pubkey_ex_new_ex .text.x509_pubkey_ex_populate.constprop.0.isra.0
.text.x509_pubkey_set0_libctx ) *( .text.ASN1_PRINTABLE_it .text.ASN1_STRING_set0
.text.ASN1_STRING_to_UTF8 .text.ASN1_TYPE_new .text.ASN1_TYPE_set .text.ASN1_item_ex_d2i
.text.ASN1_item_ex_i2d .text.ASN1_mbstring_copy .text.ASN1_mbstring_ncopy .text.ASN1_object_size
.text.ASN1_put_object .text.ASN1_tag2bit .text.OBJ_dup .text.OSSL_DECODER_CTX_new_for_pkey
.text.UTF8_getc .text.UTF8_putc .text.X509_NAME_ENTRIES_it .text.X509_NAME_ENTRY_free
.text.X509_NAME_ENTRY_it .text.X509_NAME_ENTRY_new .text.asn1_ex_i2c .text.asn1_i2d_ex_primitive
.text.asn1_template_ex_i2d .text.cpy_utf8 .text.i2d_name_canon .text.in_utf8
.text.lh_DECODER_CACHE_ENTRY_hfn_thunk .text.local_sk_X509_NAME_ENTRY_free
.text.local_sk_X509_NAME_ENTRY_pop_free .text.ossl_asn1_enc_free .text.ossl_asn1_enc_restore
.text.ossl_asn1_enc_save .text.ossl_asn1_get_const_field_ptr .text.ossl_asn1_item_ex_new_intern
.text.ossl_asn1_primitive_free .text.ossl_asn1_string_embed_free
.text.ossl_asn1_string_set_bits_left .text.ossl_c2i_ASN1_BIT_STRING .text.out_utf8
.text.traverse_string .text.type_str .text.x509_name_canon .text.x509_name_ex_d2i
.text.x509_name_ex_free .text.x509_pubkey_decode .text.x509_pubkey_ex_d2i_ex ) *(
.text.EVP_KEYMGMT_do_all_provided .text.OPENSSL_LH_doall .text.OPENSSL_LH_flush
.text.OPENSSL_LH_num_items .text.OSSL_DECODER_CTX_new .text.OSSL_DECODER_CTX_set_input_structure
.text.OSSL_DECODER_CTX_set_input_type .text.OSSL_DECODER_CTX_set_selection
.text.OSSL_DECODER_do_all_provided .text.OSSL_DECODER_free .text.OSSL_DECODER_get0_provider
.text.OSSL_PROVIDER_get0_provider_ctx .text.PrivateKeyInfo_der2rsa_does_selection
.text.SubjectPublicKeyInfo_der2rsa_does_selection .text.alg_copy .text.collect_decoder
.text.collect_keymgmt .text.construct_decoder .text.decoder_cache_entry_hash .text.del_tmpalg
.text.der2key_check_selection .text.destruct_decoder .text.do_one .text.evp_generic_do_all
.text.filter_on_operation_id .text.get_decoder_from_store .text.get_decoder_store
.text.impl_cache_flush_alg .text.inner_ossl_decoder_fetch.constprop.0
.text.ossl_decoder_from_algorithm .text.ossl_decoder_up_ref .text.ossl_method_store_do_all
.text.ossl_sa_doall_arg .text.ossl_sa_num .text.pd_compare .text.put_decoder_in_store
.text.reserve_decoder_store .text.sa_doall .text.unreserve_decoder_store ) *(
.text.EC_der2ec_does_selection .text.OSSL_DECODER_CTX_add_extra .text.OSSL_DECODER_CTX_get_construct
.text.OSSL_DECODER_CTX_get_num_decoders .text.OSSL_DECODER_CTX_set_cleanup
.text.OSSL_DECODER_CTX_set_construct .text.OSSL_DECODER_CTX_set_construct_data
.text.OSSL_DECODER_up_ref .text.OSSL_PARAM_get_utf8_string
.text.PrivateKeyInfo_der2ec_does_selection .text.PrivateKeyInfo_der2ed25519_does_selection
.text.PrivateKeyInfo_der2rsapss_does_selection .text.RSA_der2rsa_does_selection
.text.RSA_der2rsa_newctx .text.SubjectPublicKeyInfo_der2ec_does_selection
.text.SubjectPublicKeyInfo_der2ed25519_does_selection .text.SubjectPublicKeyInfo_der2rsa_newctx
.text.SubjectPublicKeyInfo_der2rsapss_does_selection .text.collect_all_decoders
.text.decoder_clean_pkey_construct_arg .text.decoder_sk_cmp .text.der2key_newctx
.text.epki2pki_newctx .text.epki2pki_set_ctx_params .text.ossl_decoder_ctx_add_decoder_inst
.text.ossl_decoder_fast_is_a .text.ossl_decoder_get_number .text.ossl_decoder_instance_dup
.text.ossl_decoder_instance_free .text.ossl_decoder_instance_new
.text.ossl_decoder_parsed_properties .text.ossl_property_find_property
.text.ossl_property_get_string_value .text.ossl_property_str .text.ossl_property_value_str
.text.pem2der_freectx .text.pem2der_newctx .text.pem2der_set_ctx_params .text.property_idx_cmp
.text.spki2typespki_newctx .text.spki2typespki_set_ctx_params
.text.type_specific_keypair_der2rsa_does_selection .text.type_specific_keypair_der2rsa_newctx
.text.type_specific_no_pub_der2ec_does_selection ) *( .text.BIO_new_mem_buf .text.BIO_read_ex
.text.ERR_peek_last_error .text.OSSL_DECODER_CTX_get_cleanup
.text.OSSL_DECODER_CTX_get_construct_data .text.OSSL_DECODER_INSTANCE_get_decoder
.text.OSSL_DECODER_INSTANCE_get_decoder_ctx .text.OSSL_DECODER_from_bio .text.OSSL_DECODER_from_data
.text.OSSL_DECODER_is_a .text.OSSL_PARAM_get_utf8_ptr .text.OSSL_PARAM_get_utf8_string_ptr
.text.RSA_new .text.X509_ALGOR_get0 .text.X509_PUBKEY_get0_param .text.asn1_d2i_read_bio
.text.bio_core_free .text.bio_core_new .text.bio_core_read_ex .text.core_bio_new
.text.d2i_PUBKEY_int.constprop.0 .text.d2i_RSAPublicKey .text.d2i_RSA_PUBKEY .text.d2i_X509_PUBKEY
.text.decoder_construct_pkey .text.decoder_process .text.der2key_decode .text.get_ptr_internal
.text.get_string_ptr_internal .text.keymgmt_dup .text.ossl_X509_PUBKEY_INTERNAL_free
.text.ossl_bio_new_from_core_bio .text.ossl_core_bio_free .text.ossl_core_bio_new_from_bio
.text.ossl_core_bio_read_ex .text.ossl_core_bio_up_ref .text.ossl_d2i_PUBKEY_legacy
.text.ossl_d2i_X509_PUBKEY_INTERNAL .text.ossl_prov_bio_free .text.ossl_prov_bio_read_ex
.text.ossl_prov_bio_up_ref .text.ossl_prov_ctx_get0_core_bio_method
.text.ossl_pw_enable_passphrase_caching .text.ossl_read_der .text.ossl_spki2typespki_der_decode
.text.rsa_cb .text.rsa_d2i_PUBKEY .text.rsa_pub_decode .text.spki2typespki_decode ) *(
.text.ASN1_BIT_STRING_free .text.BIGNUM_it .text.BN_bin2bn .text.BN_new .text.BN_num_bits
.text.BN_num_bits_word .text.EVP_KEYMGMT_get0_provider .text.EVP_PKEY_assign .text.EVP_PKEY_get1_RSA
.text.OSSL_DECODER_CTX_free .text.RSA_PKCS1_OpenSSL .text.RSA_bits .text.RSA_clear_flags
.text.RSA_get0_key .text.RSA_get0_n .text.RSA_get_default_method .text.RSA_get_method
.text.RSA_security_bits .text.RSA_set_flags .text.RSA_size .text.RSA_test_flags .text.RSA_up_ref
.text.X509_ALGOR_free .text.X509_PUBKEY_free .text.X509_PUBKEY_get .text.X509_PUBKEY_get0
.text.bin2bn .text.bn_c2i .text.bn_correct_top .text.bn_expand2 .text.bn_new .text.bn_wexpand
.text.evp_keymgmt_has_load .text.evp_keymgmt_load .text.evp_keymgmt_util_make_pkey
.text.evp_pkey_get0_RSA_int .text.evp_pkey_get_legacy .text.ossl_ifc_ffc_compute_security_bits
.text.ossl_param_build_set_bn .text.ossl_rsa_check_factors .text.ossl_rsa_get0_all_params
.text.ossl_rsa_get0_pss_params_30 .text.ossl_rsa_is_foreign .text.ossl_rsa_param_decode
.text.ossl_rsa_set0_libctx .text.ossl_rsa_todata .text.rsa_adjust .text.rsa_check
.text.rsa_get_params .text.rsa_load .text.rsa_new_intern.constprop.0 .text.rsa_ossl_init
.text.x509_pubkey_ex_free ) *( .text.ASN1_FBOOLEAN_it .text.ASN1_OCTET_STRING_it
.text.EVP_PKEY_get_security_bits .text.OPENSSL_sk_is_sorted .text.OSSL_STACK_OF_X509_free
.text.PACKET_get_length_prefixed_2 .text.X509_OBJECT_new .text.X509_PURPOSE_get0
.text.X509_PURPOSE_get_by_id .text.X509_STORE_CTX_cleanup .text.X509_STORE_CTX_get0_param
.text.X509_STORE_CTX_get1_issuer .text.X509_STORE_CTX_init .text.X509_STORE_CTX_new_ex
.text.X509_STORE_CTX_set_default .text.X509_STORE_CTX_set_ex_data .text.X509_STORE_CTX_set_flags
.text.X509_STORE_lock .text.X509_STORE_unlock .text.X509_VERIFY_PARAM_lookup
.text.X509_VERIFY_PARAM_set1 .text.X509_VERIFY_PARAM_set_auth_level .text.X509_add_cert
.text.X509_add_certs .text.X509_get0_pubkey .text.X509_get_issuer_name .text.X509_policy_tree_free
.text.X509_up_ref .text.X509_verify_cert .text.build_chain .text.check_key_level.isra.0
.text.decoder_cache_entry_cmp .text.der2key_freectx .text.epki2pki_freectx .text.ex_callback_compare
.text.lh_DECODER_CACHE_ENTRY_cfn_thunk .text.nullstrcmp .text.ossl_pw_clear_passphrase_cache
.text.ossl_pw_clear_passphrase_data .text.ossl_statem_client_post_process_message
.text.ossl_x509_add_cert_new .text.ossl_x509_add_certs_new .text.ossl_x509_store_ctx_get_by_subject
.text.ossl_x509_store_read_lock .text.spki2typespki_freectx .text.ssl_verify_cert_chain
.text.ssl_verify_internal .text.table_cmp_BSEARCH_CMP_FN .text.tls_post_process_server_certificate
.text.verify_chain .text.x509_verify_x509 ) *:libcrypto-lib-sha1-x86_64.o(.text) *:lstat64.o(.text)
*( .text.ASN1_INTEGER_get .text.ASN1_INTEGER_get_int64 .text.ASN1_item_i2d .text.EVP_Digest
.text.EVP_MD_get0_provider .text.EVP_MD_is_a .text.EVP_sha1 .text.OPENSSL_sk_find_all
.text.SHA1_Final .text.SHA1_Init .text.SHA1_Update .text.SHA1_Update.part.0 .text.X509V3_EXT_d2i
.text.X509V3_EXT_get .text.X509V3_EXT_get_nid .text.X509V3_get_d2i .text.X509_EXTENSION_get_critical
.text.X509_EXTENSION_get_data .text.X509_EXTENSION_get_object .text.X509_LOOKUP_by_subject_ex
.text.X509_NAME_hash_ex .text.X509_OBJECT_free .text.X509_OBJECT_idx_by_subject
.text.X509_OBJECT_retrieve_by_subject .text.X509_digest .text.X509_get_ext_d2i
.text.X509_get_version .text.X509_it .text.X509_self_signed .text.asn1_get_uint64
.text.asn1_item_flags_i2d .text.asn1_string_get_int64 .text.ext_cmp_BSEARCH_CMP_FN
.text.get_cert_by_subject_ex .text.i2d_X509_NAME .text.ossl_asn1_item_digest_ex
.text.ossl_i2c_ASN1_BIT_STRING .text.ossl_x509v3_cache_extensions .text.sha1_freectx
.text.sha1_internal_final .text.sha1_internal_init .text.sha1_newctx .text.sha1_set_ctx_params
.text.x509_name_ex_i2d .text.x509_object_free_internal .text.x509_object_idx_cnt ) *:gmtime.o(.text)
*( .text.ASN1_IA5STRING_it .text.ASN1_OCTET_STRING_cmp .text.ASN1_SEQUENCE_it .text.ASN1_STRING_cmp
.text.ASN1_STRING_get0_data .text.ASN1_STRING_length .text.ASN1_TIME_adj .text.AUTHORITY_KEYID_it
.text.BASIC_CONSTRAINTS_free .text.BASIC_CONSTRAINTS_it .text.EDIPARTYNAME_it
.text.EVP_get_digestbyname .text.GENERAL_NAMES_it .text.GENERAL_NAME_it .text.OBJ_find_sigid_algs
.text.OPENSSL_gmtime .text.OTHERNAME_it .text.X509_NAME_cmp .text.X509_check_akid
.text.X509_check_purpose .text.X509_cmp .text.X509_cmp_time .text.X509_get0_notBefore
.text.X509_get_ext .text.X509_get_ext_count .text.X509_get_subject_name
.text.X509_supported_extension .text.X509_time_adj .text.X509_time_adj_ex .text.X509v3_get_ext
.text.X509v3_get_ext_count .text.check_issued .text.check_sig_alg_match
.text.evp_get_digestbyname_ex .text.get0_best_issuer_sk.constprop.0 .text.nid_cmp_BSEARCH_CMP_FN
.text.ossl_ascii_isdigit .text.ossl_asn1_set_choice_selector .text.ossl_obj_find_sigid_algs
.text.ossl_x509_check_cert_time .text.ossl_x509_init_sig_info .text.ossl_x509_likely_issued
.text.sig_cmp_BSEARCH_CMP_FN ) *:fseek.o(.text) *:iofgets.o(.text) *:iofread_u.o(.text)
*:offtime.o(.text) *:open64.o(.text) *:tzfile.o(.text) *:tzset.o(.text) *( .text.ASN1_STRING_new
.text.ASN1_TIME_diff .text.ASN1_TIME_free .text.ASN1_TIME_to_tm .text.BIO_gets .text.BIO_puts
.text.BIO_s_file .text.EVP_DecodeFinal .text.EVP_DecodeInit .text.EVP_DecodeUpdate
.text.EVP_ENCODE_CTX_free .text.EVP_ENCODE_CTX_new .text.OPENSSL_gmtime_diff
.text.OPENSSL_sk_delete_ptr .text.PEM_ASN1_read_bio .text.PEM_bytes_read_bio .text.PEM_do_header
.text.PEM_get_EVP_CIPHER_INFO .text.PEM_read_bio_X509_AUX .text.PEM_read_bio_ex
.text.X509_get0_notAfter .text.X509_load_cert_file_ex .text.check_dane_issuer
.text.evp_decodeblock_int .text.file_ctrl .text.file_free .text.file_gets .text.file_new
.text.internal_delete .text.julian_adj .text.mem_puts .text.openssl_fopen
.text.ossl_asn1_time_from_tm .text.ossl_asn1_time_to_tm .text.pem_bytes_read_bio_flags
.text.pem_free.constprop.0 .text.pem_malloc.constprop.0 .text.sanitize_line ) *( .text.ASN1_TYPE_cmp
.text.ASN1_item_verify_ctx .text.ASN1_item_verify_ex .text.ERR_add_error_data
.text.ERR_add_error_vdata .text.EVP_DigestVerifyInit .text.EVP_MD_CTX_get_pkey_ctx
.text.EVP_MD_CTX_set_pkey_ctx .text.EVP_PKEY_CTX_get0_pkey .text.EVP_PKEY_get_id
.text.EVP_SIGNATURE_get0_provider .text.OBJ_cmp .text.OPENSSL_strlcat .text.X509_ALGOR_cmp
.text.X509_OBJECT_retrieve_match .text.X509_OBJECT_up_ref_count .text.X509_SIG_INFO_get
.text.X509_STORE_add_cert .text.X509_TRUST_get0 .text.X509_TRUST_get_by_id
.text.X509_chain_check_suiteb .text.X509_check_ca .text.X509_check_trust
.text.X509_get_pubkey_parameters .text.X509_get_signature_info .text.X509_subject_name_cmp
.text.X509_verify .text.canon_mdname .text.check_ca .text.check_id .text.check_purpose_ssl_server
.text.check_revocation .text.check_ssl_ca .text.check_trust .text.d2i_X509_AUX .text.do_sigver_init
.text.err_set_error_data_int .text.evp_md_ctx_new_ex .text.internal_verify .text.null_callback
.text.obj_trust .text.ossl_digest_get_approved_nid .text.ossl_digest_rsa_sign_get_md_nid
.text.ossl_rsa_key_op_get_protect .text.ossl_x509_signing_allowed
.text.rsa_digest_signverify_init.isra.0 .text.rsa_digest_verify_init .text.rsa_has .text.rsa_newctx
.text.rsa_set_ctx_params .text.rsa_setup_md.constprop.0 .text.rsa_signverify_init.isra.0
.text.trust_1oidany .text.trust_compat .text.x509_object_cmp .text.x509_store_add ) *(
.text.BN_CTX_end .text.BN_CTX_get .text.BN_CTX_new_ex .text.BN_CTX_start .text.BN_MONT_CTX_init
.text.BN_MONT_CTX_new .text.BN_MONT_CTX_set .text.BN_MONT_CTX_set_locked .text.BN_abs_is_word
.text.BN_copy .text.BN_div .text.BN_get_flags .text.BN_is_bit_set .text.BN_is_odd .text.BN_is_one
.text.BN_is_zero .text.BN_mod_inverse .text.BN_nnmod .text.BN_rshift .text.BN_rshift1
.text.BN_set_bit .text.BN_set_word .text.BN_uadd .text.BN_ucmp .text.BN_zero_ex
.text.EVP_DigestInit_ex2 .text.EVP_DigestVerify .text.EVP_DigestVerifyFinal
.text.EVP_DigestVerifyUpdate .text.EVP_PKEY_CTX_dup .text.EVP_SIGNATURE_up_ref
.text.RSA_public_decrypt .text.RSA_verify .text.bn_add_words .text.bn_div_fixed_top .text.bn_free_d
.text.bn_init .text.bn_lshift_fixed_top .text.bn_mul_words .text.bn_rshift_fixed_top
.text.bn_sub_words .text.evp_pkey_ctx_use_cached_data .text.int_bn_mod_inverse
.text.ossl_digest_md_to_nid .text.ossl_rsa_verify .text.rsa_check_padding
.text.rsa_digest_sign_update .text.rsa_digest_verify_final .text.rsa_digest_verify_update
.text.rsa_dupctx .text.rsa_ossl_public_decrypt .text.rsa_sigalg_set_ctx_params
.text.rsa_signverify_message_update .text.rsa_verify_directly .text.rsa_verify_message_final
.text.rsa_verify_set_sig ) *:libcrypto-lib-x86_64-mont.o(.text)
*:libcrypto-lib-x86_64-mont5.o(.text) *( .text.BN_CTX_free .text.BN_add .text.BN_bn2binpad
.text.BN_clear_free .text.BN_from_montgomery .text.BN_lshift .text.BN_mod_exp_mont .text.BN_sub
.text.BN_sub_word .text.BN_usub .text.EVP_DigestVerifyInit_ex .text.EVP_PKEY_CTX_ctrl
.text.EVP_PKEY_CTX_set_rsa_padding .text.EVP_PKEY_CTX_settable_params .text.PACKET_get_bytes
.text.RSA_padding_check_PKCS1_type_1 .text.RSA_pkey_ctx_ctrl .text.X509_STORE_CTX_free
.text.X509_STORE_CTX_get0_chain .text.X509_STORE_CTX_get1_chain .text.X509_STORE_CTX_get_error
.text.X509_VERIFY_PARAM_free .text.X509_chain_up_ref .text.bn2binpad .text.bn_from_mont_fixed_top
.text.bn_from_montgomery_word .text.bn_mul_add_words .text.bn_mul_mont_fixed_top
.text.bn_to_mont_fixed_top .text.clean_tbuf .text.default_check.constprop.0 .text.default_fixup_args
.text.encode_pkcs1.constprop.0 .text.evp_pkey_ctx_ctrl_int .text.evp_pkey_ctx_ctrl_to_param
.text.evp_pkey_ctx_set_params_strict .text.evp_pkey_ctx_store_cached_data .text.fix_rsa_padding_mode
.text.get_cert_verify_tbs_data.constprop.0 .text.lookup_translation
.text.ossl_rsa_digestinfo_encoding .text.rsa_freectx .text.rsa_settable_ctx_params
.text.ssl_cert_lookup_by_nid .text.ssl_cert_lookup_by_pkey .text.tls12_check_peer_sigalg
.text.tls_get_peer_pkey .text.tls_process_cert_verify ) *:strncpy-avx2.o(.text.avx) *( .text.BIO_pop
.text.CRYPTO_gcm128_encrypt .text.CRYPTO_gcm128_encrypt_ctr32 .text.CRYPTO_gcm128_tag
.text.Curl_alpn_set_negotiated .text.Curl_alpn_set_negotiated.*[0-9] .text.EVP_CIPHER_CTX_reset
.text.EVP_EncryptFinal_ex .text.EVP_PKEY_CTX_set_rsa_pss_saltlen .text.PKCS1_MGF1
.text.SSL_CTX_remove_session .text.SSL_get0_alpn_selected .text.SSL_get0_peer_certificate
.text.SSL_get1_peer_certificate .text.SSL_get_verify_result .text.aes_gcm_freectx .text.buffer_free
.text.cf_dns_cntrl .text.cf_dns_cntrl.*[0-9] .text.cf_dns_ctx_destroy
.text.cf_dns_ctx_destroy.*[0-9] .text.cf_dns_destroy .text.cf_dns_destroy.*[0-9] .text.cf_hc_cntrl
.text.cf_hc_cntrl.*[0-9] .text.cf_socket_cntrl .text.cf_socket_cntrl.*[0-9]
.text.cf_socket_update_data .text.cf_socket_update_data.*[0-9]
.text.cleanup_translation_ctx.constprop.0.isra.0 .text.curl_strnequal .text.curl_strnequal.*[0-9]
.text.fix_rsa_pss_saltlen .text.hostmatch .text.hostmatch.*[0-9] .text.ossl_asn1_get_choice_selector
.text.ossl_gcm_einit .text.ossl_rsa_verify_PKCS1_PSS_mgf1 .text.pinned .text.pinned.*[0-9]
.text.remove_session_lock .text.setup_tbuf .text.ssl3_check_cert_and_algorithm .text.ssl3_take_mac
.text.ssl_cf_cntrl .text.ssl_cf_cntrl.*[0-9] .text.tls13_add_record_padding
.text.tls13_final_finish_mac .text.tls13_generate_master_secret .text.tls13_get_record_type
.text.tls13_save_handshake_digest_for_pha .text.tls13_store_server_finished_hash
.text.tls_construct_change_cipher_spec .text.tls_construct_finished .text.tls_finish_handshake
.text.tls_prepare_for_encryption_default .text.tls_process_finished
.text.tls_process_initial_server_flight .text.tls_set_plain_alerts ) *:fcntl64.o(.text)
*:fcntl_nocancel.o(.text) *( .text.Curl_bufq_is_empty .text.Curl_bufq_is_empty.*[0-9]
.text.Curl_cf_recv .text.Curl_cf_recv.*[0-9] .text.Curl_cf_send .text.Curl_cf_send.*[0-9]
.text.Curl_conn_get_max_concurrent .text.Curl_conn_get_max_concurrent.*[0-9]
.text.Curl_conn_is_multiplex .text.Curl_conn_is_multiplex.*[0-9] .text.Curl_conn_recv
.text.Curl_conn_recv.*[0-9] .text.Curl_conn_send .text.Curl_conn_send.*[0-9]
.text.Curl_detach_connection .text.Curl_detach_connection.*[0-9] .text.Curl_dns_entry_unlink
.text.Curl_dns_entry_unlink.*[0-9] .text.Curl_dnscache_add .text.Curl_dnscache_add.*[0-9]
.text.Curl_expire_clear_all .text.Curl_expire_clear_all.*[0-9] .text.Curl_get_admin
.text.Curl_get_admin.*[0-9] .text.Curl_getconnectinfo .text.Curl_getconnectinfo.*[0-9]
.text.Curl_getinfo .text.Curl_getinfo.*[0-9] .text.Curl_http_done .text.Curl_http_done.*[0-9]
.text.Curl_is_ipaddr .text.Curl_is_ipaddr.*[0-9] .text.Curl_resolv_announce_start
.text.Curl_resolv_announce_start.*[0-9] .text.Curl_timeouts_remove .text.Curl_timeouts_remove.*[0-9]
.text.cf_hc_ctx_destroy .text.cf_hc_ctx_destroy.*[0-9] .text.cf_hc_destroy
.text.cf_hc_destroy.*[0-9] .text.cf_ip_happy_destroy .text.cf_ip_happy_destroy.*[0-9]
.text.cf_setup_destroy .text.cf_setup_destroy.*[0-9] .text.curl_easy_getinfo
.text.curl_easy_getinfo.*[0-9] .text.curl_easy_recv .text.curl_easy_recv.*[0-9]
.text.easy_connection .text.easy_connection.*[0-9] .text.finish .text.finish.*[0-9]
.text.llhttp__internal__run .text.llhttp__internal__run.*[0-9] .text.llhttp_message_needs_eof
.text.llhttp_message_needs_eof.*[0-9] .text.mstate_enter_completed
.text.mstate_enter_completed.*[0-9] .text.mstate_enter_done .text.mstate_enter_done.*[0-9]
.text.multi_done .text.multi_done.*[0-9] .text.multi_done_locked .text.multi_done_locked.*[0-9]
.text.net_reply_header .text.net_reply_header.*[0-9] .text.on_body .text.on_body.*[0-9]
.text.on_head_end .text.on_head_end.*[0-9] .text.on_header_text .text.on_header_text.*[0-9]
.text.on_name_end .text.on_name_end.*[0-9] .text.on_reply_end .text.on_reply_end.*[0-9]
.text.on_value_end .text.on_value_end.*[0-9] .text.perform .text.perform.*[0-9] .text.pgrs_update
.text.pgrs_update.*[0-9] .text.progress_calc .text.progress_calc.*[0-9] .text.receive
.text.receive.*[0-9] .text.req_flush .text.req_flush.*[0-9] .text.sigpipe_ignore
.text.sigpipe_ignore.*[0-9] .text.start .text.start.*[0-9] .text.transmit .text.transmit.*[0-9] )
*:alloca_cutoff.o(.text) *:memccpy.o(.text) *:putenv.o(.text) *:setenv.o(.text)
*:strnlen-avx2.o(.text.avx) *( .text.add_scopes .text.add_scopes.*[0-9] .text.api_caller_id
.text.api_caller_id.*[0-9] .text.api_find_route .text.api_find_route.*[0-9]
.text.api_route_parameters .text.api_route_parameters.*[0-9] .text.arena_extend
.text.arena_extend.*[0-9] .text.arena_text .text.arena_text.*[0-9] .text.bind_text
.text.bind_text.*[0-9] .text.ddb_field_named .text.ddb_field_named.*[0-9] .text.ddb_malformation
.text.ddb_malformation.*[0-9] .text.ddb_validate_shallow .text.ddb_validate_shallow.*[0-9]
.text.first_pairs .text.first_pairs.*[0-9] .text.from_claims .text.from_claims.*[0-9]
.text.has_too_many_values .text.has_too_many_values.*[0-9] .text.is_slug .text.is_slug.*[0-9]
.text.json_member .text.json_member.*[0-9] .text.json_read .text.json_read.*[0-9] .text.pairs_of
.text.pairs_of.*[0-9] .text.read_container .text.read_container.*[0-9] .text.read_scalar
.text.read_scalar.*[0-9] .text.read_whole .text.read_whole.*[0-9] .text.runtime_invoke
.text.runtime_invoke.*[0-9] .text.runtime_serve_request .text.runtime_serve_request.*[0-9]
.text.take_token .text.take_token.*[0-9] .text.text_hook .text.text_hook.*[0-9] .text.text_is_utf8
.text.text_is_utf8.*[0-9] .text.text_type .text.text_type.*[0-9] .text.user_type
.text.user_type.*[0-9] ) *( .text.api_accepts_gzip .text.api_accepts_gzip.*[0-9] .text.api_header
.text.api_header.*[0-9] .text.api_route_is_paged .text.api_route_is_paged.*[0-9]
.text.api_run_exchange .text.api_run_exchange.*[0-9] .text.app_run .text.app_run.*[0-9] .text.begin
.text.begin.*[0-9] .text.call_is_admin .text.call_is_admin.*[0-9] .text.call_parameter
.text.call_parameter.*[0-9] .text.check_access .text.check_access.*[0-9] .text.ddb_assign
.text.ddb_assign.*[0-9] .text.ddb_begin .text.ddb_begin.*[0-9] .text.ddb_check_key_size
.text.ddb_check_key_size.*[0-9] .text.ddb_find_seen .text.ddb_find_seen.*[0-9] .text.ddb_find_write
.text.ddb_find_write.*[0-9] .text.ddb_get .text.ddb_get.*[0-9] .text.ddb_key_of
.text.ddb_key_of.*[0-9] .text.ddb_open_get .text.ddb_open_get.*[0-9] .text.ddb_parse_part
.text.ddb_parse_part.*[0-9] .text.ddb_place .text.ddb_place.*[0-9] .text.ddb_record_of_key
.text.ddb_record_of_key.*[0-9] .text.ddb_render_key .text.ddb_render_key.*[0-9]
.text.ddb_report_result .text.ddb_report_result.*[0-9] .text.ddb_template_at
.text.ddb_template_at.*[0-9] .text.ddb_test_is_empty .text.ddb_test_is_empty.*[0-9]
.text.ddb_transformed .text.ddb_transformed.*[0-9] .text.ddb_validate .text.ddb_validate.*[0-9]
.text.ddb_value_as .text.ddb_value_as.*[0-9] .text.ddb_write_key .text.ddb_write_key.*[0-9]
.text.ddb_write_key_value .text.ddb_write_key_value.*[0-9] .text.ddb_write_part
.text.ddb_write_part.*[0-9] .text.is_same_user .text.is_same_user.*[0-9] .text.marked_numbers
.text.marked_numbers.*[0-9] .text.next_member .text.next_member.*[0-9] .text.run_body
.text.run_body.*[0-9] .text.run_get_user .text.run_get_user.*[0-9] .text.run_handler
.text.run_handler.*[0-9] .text.size_problem .text.size_problem.*[0-9] .text.text_length
.text.text_length.*[0-9] .text.write_key .text.write_key.*[0-9] .text.write_string
.text.write_string.*[0-9] .text.write_text .text.write_text.*[0-9] .text.writer_finish
.text.writer_finish.*[0-9] .text.zeroes_look_filled .text.zeroes_look_filled.*[0-9] )
*:poll_chk.o(.text) *( .text.CRYPTO_dup_ex_data .text.CRYPTO_get_ex_data .text.PACKET_get_net_4
.text.SSL_SESSION_up_ref .text.SSL_get_ex_data .text.SSL_read .text.SSL_write .text.UINT32_it
.text.aws_sign .text.aws_sign.*[0-9] .text.clock_format_iso .text.clock_format_iso.*[0-9]
.text.ddb_run .text.ddb_run.*[0-9] .text.ddb_send .text.ddb_send.*[0-9] .text.ddb_submit
.text.ddb_submit.*[0-9] .text.hmac_sha256 .text.hmac_sha256.*[0-9] .text.i2d_SSL_SESSION
.text.net_run .text.net_run.*[0-9] .text.ossl_new_session_cb .text.ossl_new_session_cb.*[0-9]
.text.ossl_recv .text.ossl_recv.*[0-9] .text.ossl_send .text.ossl_send.*[0-9] .text.prepare
.text.prepare.*[0-9] .text.read_clocks .text.read_clocks.*[0-9] .text.ssl3_read
.text.ssl3_read_internal .text.ssl3_write .text.ssl_cf_recv .text.ssl_cf_recv.*[0-9]
.text.ssl_cf_send .text.ssl_cf_send.*[0-9] .text.ssl_read_internal .text.ssl_session_dup
.text.ssl_session_dup_intern .text.ssl_update_cache .text.ssl_write_internal .text.stays_unsigned
.text.stays_unsigned.*[0-9] .text.tls_process_new_session_ticket .text.uint32_i2c
.text.write_integer .text.write_integer.*[0-9] .text.write_scope .text.write_scope.*[0-9]
.text.write_signed_names .text.write_signed_names.*[0-9] .text.writer_append_char
.text.writer_append_char.*[0-9] ) *:lshift.o(.text) *:mpn2dbl.o(.text) *:strtod.o(.text)
*:strtod_l.o(.text) *( .text.Curl_llist_append .text.Curl_llist_append.*[0-9]
.text.Curl_llist_destroy .text.Curl_llist_destroy.*[0-9] .text.Curl_safecmp
.text.Curl_safecmp.*[0-9] .text.Curl_ssl_scache_put .text.Curl_ssl_scache_put.*[0-9]
.text.Curl_timestrcmp .text.Curl_timestrcmp.*[0-9] .text.INT32_it
.text.SSL_SESSION_get_max_early_data .text.SSL_SESSION_get_timeout .text.ZINT32_it .text.ZINT64_it
.text.ZUINT32_it .text.ZUINT64_it .text.add_capacity .text.add_capacity.*[0-9] .text.assess
.text.assess.*[0-9] .text.cf_scache_peer_remove_expired .text.cf_scache_peer_remove_expired.*[0-9]
.text.cf_ssl_cache_peer_update .text.cf_ssl_cache_peer_update.*[0-9] .text.cf_ssl_scache_clear_peer
.text.cf_ssl_scache_clear_peer.*[0-9] .text.cf_ssl_scache_match_auth
.text.cf_ssl_scache_match_auth.*[0-9] .text.conclude .text.conclude.*[0-9]
.text.crc32_x86_pclmulqdq_avx .text.crc32_x86_pclmulqdq_avx.*[0-9] .text.ddb_add_seen
.text.ddb_add_seen.*[0-9] .text.ddb_decode_on .text.ddb_decode_on.*[0-9] .text.ddb_is_entity
.text.ddb_is_entity.*[0-9] .text.ddb_is_live .text.ddb_is_live.*[0-9] .text.ddb_note_read
.text.ddb_note_read.*[0-9] .text.ddb_start_decoder .text.ddb_start_decoder.*[0-9] .text.deliver
.text.deliver.*[0-9] .text.dispatch_crc32 .text.dispatch_crc32.*[0-9] .text.i2c_ibuf
.text.libdeflate_init_x86_cpu_features .text.libdeflate_init_x86_cpu_features.*[0-9]
.text.list_names .text.list_names.*[0-9] .text.ossl_i2c_uint64_int .text.take_reply
.text.take_reply.*[0-9] .text.uint64_i2c ) *:__fpending.o(.text) *( .text.api_etag_of_record
.text.api_etag_of_record.*[0-9] .text.api_render .text.api_render.*[0-9] .text.api_rendering_result
.text.api_rendering_result.*[0-9] .text.api_type_name .text.api_type_name.*[0-9]
.text.append_checked .text.append_checked.*[0-9] .text.append_escaped .text.append_escaped.*[0-9]
.text.append_special .text.append_special.*[0-9] .text.boolean_type .text.boolean_type.*[0-9]
.text.ddb_commit_or_retry .text.ddb_commit_or_retry.*[0-9] .text.ddb_decode .text.ddb_decode.*[0-9]
.text.ddb_prepare_commit .text.ddb_prepare_commit.*[0-9] .text.ddb_revision_of
.text.ddb_revision_of.*[0-9] .text.ddb_type_tag .text.ddb_type_tag.*[0-9] .text.decode_field
.text.decode_field.*[0-9] .text.decode_members .text.decode_members.*[0-9] .text.decode_scalar
.text.decode_scalar.*[0-9] .text.decode_value .text.decode_value.*[0-9] .text.field_stored_as
.text.field_stored_as.*[0-9] .text.integer_type .text.integer_type.*[0-9] .text.log_enabled
.text.log_enabled.*[0-9] .text.make_reply .text.make_reply.*[0-9] .text.note_key_fields
.text.note_key_fields.*[0-9] .text.preferences_type .text.preferences_type.*[0-9] .text.put_escape
.text.put_escape.*[0-9] .text.read_from_keys .text.read_from_keys.*[0-9] .text.render_fields
.text.render_fields.*[0-9] .text.shows_transient .text.shows_transient.*[0-9]
.text.stands_for_nothing .text.stands_for_nothing.*[0-9] .text.theme_type .text.theme_type.*[0-9]
.text.write_ending .text.write_ending.*[0-9] ) *-armv8*.o(.text) *.ltrans*(.text.*_hook*)
*.ltrans*(.text.*_type) *:mremap.o(.text) *:strstr-sse2-*.o(.text) *:write.o(.text)
*application.o(.text.*_hook*) *application.o(.text.*_type) *v8-armx*.o(.text) *x25519-*.o(.text) *(
.text.crc32_* .text.dispatch_* .text.load_8 .text.log_begin .text.log_begin.*[0-9] .text.log_end
.text.log_end.*[0-9] .text.post .text.post.*[0-9] .text.recycle .text.recycle.*[0-9]
.text.runtime_api_answer .text.runtime_api_answer.*[0-9] .text.runtime_describe_work
.text.runtime_describe_work.*[0-9] .text.text_prefix .text.text_prefix.*[0-9]
.text.write_thousandths .text.write_thousandths.*[0-9] ) *( .text.EVP_EncodeBlock
.text.activity_type .text.activity_type.*[0-9] .text.add_user .text.add_user.*[0-9]
.text.api_bind_absence .text.api_bind_absence.*[0-9] .text.api_bind_value
.text.api_bind_value.*[0-9] .text.api_is_required .text.api_is_required.*[0-9] .text.api_read_json
.text.api_read_json.*[0-9] .text.api_refuse_admin_fields .text.api_refuse_admin_fields.*[0-9]
.text.api_shown_value .text.api_shown_value.*[0-9] .text.api_writable_field
.text.api_writable_field.*[0-9] .text.app_reply_is_about .text.app_reply_is_about.*[0-9]
.text.authorize_email .text.authorize_email.*[0-9] .text.basket_type .text.basket_type.*[0-9]
.text.before_commit .text.before_commit.*[0-9] .text.before_write .text.before_write.*[0-9]
.text.binary_hook .text.binary_hook.*[0-9] .text.binary_type .text.binary_type.*[0-9]
.text.bind_fields .text.bind_fields.*[0-9] .text.bind_parts .text.bind_parts.*[0-9]
.text.boolean_hook .text.boolean_hook.*[0-9] .text.bus_is_on .text.bus_is_on.*[0-9] .text.call_claim
.text.call_claim.*[0-9] .text.caller_proves_email .text.caller_proves_email.*[0-9]
.text.canonical_email .text.canonical_email.*[0-9] .text.card_update_type
.text.card_update_type.*[0-9] .text.case_mapped .text.case_mapped.*[0-9] .text.category_tally_type
.text.category_tally_type.*[0-9] .text.category_type .text.category_type.*[0-9] .text.check_limits
.text.check_limits.*[0-9] .text.claims_of .text.claims_of.*[0-9] .text.close_value
.text.close_value.*[0-9] .text.compare_elements .text.compare_elements.*[0-9] .text.content_start
.text.content_start.*[0-9] .text.create_with_email .text.create_with_email.*[0-9]
.text.credit_note_type .text.credit_note_type.*[0-9] .text.customer_type .text.customer_type.*[0-9]
.text.ddb_add_step .text.ddb_add_step.*[0-9] .text.ddb_allow_write .text.ddb_allow_write.*[0-9]
.text.ddb_check_keys_hold_values .text.ddb_check_keys_hold_values.*[0-9] .text.ddb_check_test
.text.ddb_check_test.*[0-9] .text.ddb_close_steps .text.ddb_close_steps.*[0-9] .text.ddb_defer
.text.ddb_defer.*[0-9] .text.ddb_encode_value .text.ddb_encode_value.*[0-9] .text.ddb_expr_name
.text.ddb_expr_name.*[0-9] .text.ddb_expr_vacant .text.ddb_expr_vacant.*[0-9] .text.ddb_expr_value
.text.ddb_expr_value.*[0-9] .text.ddb_fill_outputs .text.ddb_fill_outputs.*[0-9] .text.ddb_has_rules
.text.ddb_has_rules.*[0-9] .text.ddb_is_half_set .text.ddb_is_half_set.*[0-9] .text.ddb_join
.text.ddb_join.*[0-9] .text.ddb_means_absent .text.ddb_means_absent.*[0-9] .text.ddb_new_record
.text.ddb_new_record.*[0-9] .text.ddb_open_step .text.ddb_open_step.*[0-9] .text.ddb_stage_claims
.text.ddb_stage_claims.*[0-9] .text.ddb_transact_write .text.ddb_transact_write.*[0-9]
.text.ddb_validate_fields .text.ddb_validate_fields.*[0-9] .text.ddb_version_of
.text.ddb_version_of.*[0-9] .text.ddb_write .text.ddb_write.*[0-9] .text.ddb_write_expression
.text.ddb_write_expression.*[0-9] .text.ddb_write_item_member .text.ddb_write_item_member.*[0-9]
.text.ddb_write_placeholders .text.ddb_write_placeholders.*[0-9] .text.debt_type
.text.debt_type.*[0-9] .text.derive_all .text.derive_all.*[0-9] .text.digest_of
.text.digest_of.*[0-9] .text.discount_type .text.discount_type.*[0-9] .text.email_in_ascii
.text.email_in_ascii.*[0-9] .text.email_proof_hook .text.email_proof_hook.*[0-9]
.text.email_proof_type .text.email_proof_type.*[0-9] .text.encode_bare .text.encode_bare.*[0-9]
.text.encode_members .text.encode_members.*[0-9] .text.events_send .text.events_send.*[0-9]
.text.evp_encodeblock_int .text.expired .text.expired.*[0-9] .text.finish_new
.text.finish_new.*[0-9] .text.free_or_held_by .text.free_or_held_by.*[0-9] .text.guard_condition
.text.guard_condition.*[0-9] .text.holds_admin_field .text.holds_admin_field.*[0-9]
.text.initial_value .text.initial_value.*[0-9] .text.integer_hook .text.integer_hook.*[0-9]
.text.inventory_hook .text.inventory_hook.*[0-9] .text.invitation_tally_type
.text.invitation_tally_type.*[0-9] .text.invoice_type .text.invoice_type.*[0-9] .text.is_anothers
.text.is_anothers.*[0-9] .text.is_email .text.is_email.*[0-9] .text.is_letter_or_digit
.text.is_letter_or_digit.*[0-9] .text.json_parse_strict .text.json_parse_strict.*[0-9]
.text.json_read_string .text.json_read_string.*[0-9] .text.label_in_ascii
.text.label_in_ascii.*[0-9] .text.listing_type .text.listing_type.*[0-9] .text.lowercase
.text.lowercase.*[0-9] .text.membership_link_type .text.membership_link_type.*[0-9]
.text.membership_type .text.membership_type.*[0-9] .text.number_series_type
.text.number_series_type.*[0-9] .text.open_step .text.open_step.*[0-9] .text.order_contents_type
.text.order_contents_type.*[0-9] .text.order_line_type .text.order_line_type.*[0-9] .text.order_type
.text.order_type.*[0-9] .text.organization_type .text.organization_type.*[0-9] .text.own_value
.text.own_value.*[0-9] .text.payment_type .text.payment_type.*[0-9] .text.preferences_hook
.text.preferences_hook.*[0-9] .text.product_description_type .text.product_description_type.*[0-9]
.text.product_details_type .text.product_details_type.*[0-9] .text.product_handle_type
.text.product_handle_type.*[0-9] .text.provider_reference_type .text.provider_reference_type.*[0-9]
.text.random_bytes .text.random_bytes.*[0-9] .text.rate_card_type .text.rate_card_type.*[0-9]
.text.record_to_put .text.record_to_put.*[0-9] .text.recount_type .text.recount_type.*[0-9]
.text.redemption_type .text.redemption_type.*[0-9] .text.refund_type .text.refund_type.*[0-9]
.text.renamed_category_type .text.renamed_category_type.*[0-9] .text.require_index
.text.require_index.*[0-9] .text.run .text.run.*[0-9] .text.run_and_answer
.text.run_and_answer.*[0-9] .text.run_create_user .text.run_create_user.*[0-9]
.text.search_entry_type .text.search_entry_type.*[0-9] .text.search_word_type
.text.search_word_type.*[0-9] .text.stage_creation .text.stage_creation.*[0-9] .text.stage_whole
.text.stage_whole.*[0-9] .text.stamp .text.stamp.*[0-9] .text.start_record .text.start_record.*[0-9]
.text.store_format_type .text.store_format_type.*[0-9] .text.stripe_intent_type
.text.stripe_intent_type.*[0-9] .text.stripe_refund_attempt_type
.text.stripe_refund_attempt_type.*[0-9] .text.stripe_session_type .text.stripe_session_type.*[0-9]
.text.text_composed .text.text_composed.*[0-9] .text.text_is_blank .text.text_is_blank.*[0-9]
.text.text_set_hook .text.text_set_hook.*[0-9] .text.text_set_type .text.text_set_type.*[0-9]
.text.theme_hook .text.theme_hook.*[0-9] .text.unfinished_product_type
.text.unfinished_product_type.*[0-9] .text.unquoted .text.unquoted.*[0-9] .text.user_created_type
.text.user_created_type.*[0-9] .text.validate_field .text.validate_field.*[0-9] .text.variant_type
.text.variant_type.*[0-9] .text.with_labels .text.with_labels.*[0-9] .text.write_comma
.text.write_comma.*[0-9] .text.write_json .text.write_json.*[0-9] .text.write_placeholder_key
.text.write_placeholder_key.*[0-9] .text.write_value .text.write_value.*[0-9] .text.write_with_email
.text.write_with_email.*[0-9] ) *( .text.add_key .text.add_key.*[0-9] .text.api_bind_pairs
.text.api_bind_pairs.*[0-9] .text.api_digest .text.api_digest.*[0-9] .text.api_parse_pairs
.text.api_parse_pairs.*[0-9] .text.api_percent_decoded .text.api_percent_decoded.*[0-9]
.text.ask_for_rest .text.ask_for_rest.*[0-9] .text.category_scope_type
.text.category_scope_type.*[0-9] .text.check .text.check.*[0-9] .text.check_group
.text.check_group.*[0-9] .text.check_map .text.check_map.*[0-9] .text.check_operand
.text.check_operand.*[0-9] .text.compress_gzip .text.compress_gzip.*[0-9] .text.ddb_compare
.text.ddb_compare.*[0-9] .text.ddb_cursor_after .text.ddb_cursor_after.*[0-9] .text.ddb_equal
.text.ddb_equal.*[0-9] .text.ddb_evaluate .text.ddb_evaluate.*[0-9] .text.ddb_expr_field
.text.ddb_expr_field.*[0-9] .text.ddb_expr_named .text.ddb_expr_named.*[0-9] .text.ddb_expr_present
.text.ddb_expr_present.*[0-9] .text.ddb_expr_test .text.ddb_expr_test.*[0-9] .text.ddb_expr_text
.text.ddb_expr_text.*[0-9] .text.ddb_find_start .text.ddb_find_start.*[0-9]
.text.ddb_follows_from_key .text.ddb_follows_from_key.*[0-9] .text.ddb_handle_unreadable
.text.ddb_handle_unreadable.*[0-9] .text.ddb_index_key .text.ddb_index_key.*[0-9]
.text.ddb_item_operand .text.ddb_item_operand.*[0-9] .text.ddb_key_attributes
.text.ddb_key_attributes.*[0-9] .text.ddb_not .text.ddb_not.*[0-9] .text.ddb_open_cursor
.text.ddb_open_cursor.*[0-9] .text.ddb_page_call .text.ddb_page_call.*[0-9] .text.ddb_prepare
.text.ddb_prepare.*[0-9] .text.ddb_projects .text.ddb_projects.*[0-9] .text.ddb_read_default
.text.ddb_read_default.*[0-9] .text.ddb_read_integer .text.ddb_read_integer.*[0-9]
.text.ddb_read_page .text.ddb_read_page.*[0-9] .text.ddb_seal_cursor .text.ddb_seal_cursor.*[0-9]
.text.ddb_take_item .text.ddb_take_item.*[0-9] .text.deflate_compress_fastest
.text.deflate_compress_fastest.*[0-9] .text.deflate_flush_block .text.deflate_flush_block.*[0-9]
.text.deflate_make_huffman_code .text.deflate_make_huffman_code.*[0-9]
.text.deflate_precompute_huffman_header .text.deflate_precompute_huffman_header.*[0-9]
.text.express_bound .text.express_bound.*[0-9] .text.express_bounds .text.express_bounds.*[0-9]
.text.express_equal .text.express_equal.*[0-9] .text.express_group .text.express_group.*[0-9]
.text.express_key .text.express_key.*[0-9] .text.express_map .text.express_map.*[0-9]
.text.express_sort .text.express_sort.*[0-9] .text.field_operand .text.field_operand.*[0-9]
.text.first_unused .text.first_unused.*[0-9] .text.from_unchecked_token
.text.from_unchecked_token.*[0-9] .text.heapify_subtree .text.heapify_subtree.*[0-9]
.text.image_type .text.image_type.*[0-9] .text.list_cards .text.list_cards.*[0-9]
.text.list_category_products .text.list_category_products.*[0-9] .text.llhttp__on_body
.text.llhttp__on_body.*[0-9] .text.product_card_type .text.product_card_type.*[0-9]
.text.product_status_hook .text.product_status_hook.*[0-9] .text.product_status_type
.text.product_status_type.*[0-9] .text.run_list_category_products
.text.run_list_category_products.*[0-9] .text.runtime_bearer_token .text.runtime_bearer_token.*[0-9]
.text.sign .text.sign.*[0-9] .text.sort_symbols .text.sort_symbols.*[0-9] .text.take_page
.text.take_page.*[0-9] .text.use .text.use.*[0-9] .text.with_default .text.with_default.*[0-9] )
*:_divmoddi4.o(.text) *( .text.address_hook .text.address_hook.*[0-9] .text.address_type
.text.address_type.*[0-9] .text.amounts_hook .text.amounts_hook.*[0-9] .text.amounts_type
.text.amounts_type.*[0-9] .text.applied .text.applied.*[0-9] .text.arena_copy
.text.arena_copy.*[0-9] .text.ask_discount .text.ask_discount.*[0-9] .text.ask_purchased_variants
.text.ask_purchased_variants.*[0-9] .text.ask_shopper .text.ask_shopper.*[0-9] .text.ask_variants
.text.ask_variants.*[0-9] .text.asks .text.asks.*[0-9] .text.assume_not_nulled
.text.assume_not_nulled.*[0-9] .text.balance_of .text.balance_of.*[0-9] .text.basket_items_type
.text.basket_items_type.*[0-9] .text.basket_status_hook .text.basket_status_hook.*[0-9]
.text.basket_status_type .text.basket_status_type.*[0-9] .text.buyer_hook .text.buyer_hook.*[0-9]
.text.buyer_type .text.buyer_type.*[0-9] .text.by_key_then_position
.text.by_key_then_position.*[0-9] .text.caller_is_the_customer .text.caller_is_the_customer.*[0-9]
.text.checkout .text.checkout.*[0-9] .text.checkout_terms_type .text.checkout_terms_type.*[0-9]
.text.clock_now_ms .text.clock_now_ms.*[0-9] .text.close_basket .text.close_basket.*[0-9]
.text.commutes .text.commutes.*[0-9] .text.compare_attribute .text.compare_attribute.*[0-9]
.text.compare_items .text.compare_items.*[0-9] .text.compare_with_seconds
.text.compare_with_seconds.*[0-9] .text.count_new_order .text.count_new_order.*[0-9]
.text.customer_derive .text.customer_derive.*[0-9] .text.ddb_add_clause .text.ddb_add_clause.*[0-9]
.text.ddb_check_against .text.ddb_check_against.*[0-9] .text.ddb_claims_need_item
.text.ddb_claims_need_item.*[0-9] .text.ddb_compute_item .text.ddb_compute_item.*[0-9]
.text.ddb_derive .text.ddb_derive.*[0-9] .text.ddb_entry_at .text.ddb_entry_at.*[0-9]
.text.ddb_expr_clauses .text.ddb_expr_clauses.*[0-9] .text.ddb_expr_unchanged
.text.ddb_expr_unchanged.*[0-9] .text.ddb_has_expired .text.ddb_has_expired.*[0-9]
.text.ddb_next_record .text.ddb_next_record.*[0-9] .text.ddb_set_value .text.ddb_set_value.*[0-9]
.text.ddb_sort .text.ddb_sort.*[0-9] .text.ddb_start_batch .text.ddb_start_batch.*[0-9]
.text.ddb_stored_key .text.ddb_stored_key.*[0-9] .text.ddb_together .text.ddb_together.*[0-9]
.text.ddb_validate_changes .text.ddb_validate_changes.*[0-9] .text.ddb_validate_differences
.text.ddb_validate_differences.*[0-9] .text.ddb_validate_elements .text.ddb_validate_elements.*[0-9]
.text.ddb_wait .text.ddb_wait.*[0-9] .text.decimal_hook .text.decimal_hook.*[0-9] .text.decimal_type
.text.decimal_type.*[0-9] .text.express_change .text.express_change.*[0-9] .text.hand_out
.text.hand_out.*[0-9] .text.inventory_type .text.inventory_type.*[0-9] .text.key_part
.text.key_part.*[0-9] .text.make_quote .text.make_quote.*[0-9] .text.merge_fields
.text.merge_fields.*[0-9] .text.move_stock .text.move_stock.*[0-9] .text.new_id .text.new_id.*[0-9]
.text.open_value .text.open_value.*[0-9] .text.order_derive .text.order_derive.*[0-9]
.text.order_status_hook .text.order_status_hook.*[0-9] .text.order_status_type
.text.order_status_type.*[0-9] .text.parse .text.parse.*[0-9] .text.plan_move .text.plan_move.*[0-9]
.text.plan_round .text.plan_round.*[0-9] .text.quantities_type .text.quantities_type.*[0-9]
.text.quote_line_hook .text.quote_line_hook.*[0-9] .text.quote_line_type
.text.quote_line_type.*[0-9] .text.quote_lines_hook .text.quote_lines_hook.*[0-9]
.text.quote_lines_type .text.quote_lines_type.*[0-9] .text.quote_purchase
.text.quote_purchase.*[0-9] .text.read_rate_card .text.read_rate_card.*[0-9] .text.redeem_discount
.text.redeem_discount.*[0-9] .text.render_element .text.render_element.*[0-9]
.text.require_basket_as_seen .text.require_basket_as_seen.*[0-9] .text.require_usable_discount
.text.require_usable_discount.*[0-9] .text.run_checkout .text.run_checkout.*[0-9] .text.set_fields
.text.set_fields.*[0-9] .text.shares_of .text.shares_of.*[0-9] .text.shift_of .text.shift_of.*[0-9]
.text.shipping_rates_type .text.shipping_rates_type.*[0-9] .text.stage_update
.text.stage_update.*[0-9] .text.take_item .text.take_item.*[0-9] .text.take_round
.text.take_round.*[0-9] .text.take_stock .text.take_stock.*[0-9] .text.tax_band_hook
.text.tax_band_hook.*[0-9] .text.tax_band_type .text.tax_band_type.*[0-9] .text.tax_bands_hook
.text.tax_bands_hook.*[0-9] .text.tax_bands_type .text.tax_bands_type.*[0-9] .text.tax_percent_for
.text.tax_percent_for.*[0-9] .text.tax_rates_at .text.tax_rates_at.*[0-9] .text.tax_rates_type
.text.tax_rates_type.*[0-9] .text.text_dictionary_hook .text.text_dictionary_hook.*[0-9]
.text.text_dictionary_type .text.text_dictionary_type.*[0-9] .text.validate_change
.text.validate_change.*[0-9] .text.variants_hook .text.variants_hook.*[0-9] .text.write_activity
.text.write_activity.*[0-9] .text.write_move .text.write_move.*[0-9] ) *( .text.add_matches
.text.add_matches.*[0-9] .text.add_term .text.add_term.*[0-9] .text.apply_sorted
.text.apply_sorted.*[0-9] .text.card_in .text.card_in.*[0-9] .text.character_at
.text.character_at.*[0-9] .text.compounds_of .text.compounds_of.*[0-9] .text.ddb_and
.text.ddb_and.*[0-9] .text.ddb_direct .text.ddb_direct.*[0-9] .text.ddb_or .text.ddb_or.*[0-9]
.text.english_UTF_8_close_env .text.english_UTF_8_close_env.*[0-9] .text.english_UTF_8_create_env
.text.english_UTF_8_create_env.*[0-9] .text.english_UTF_8_stem .text.english_UTF_8_stem.*[0-9]
.text.find_among .text.find_among.*[0-9] .text.find_among_b .text.find_among_b.*[0-9]
.text.find_page .text.find_page.*[0-9] .text.find_priced .text.find_priced.*[0-9]
.text.find_products .text.find_products.*[0-9] .text.first_match .text.first_match.*[0-9]
.text.folded_with .text.folded_with.*[0-9] .text.get_b_utf8 .text.get_b_utf8.*[0-9] .text.get_utf8
.text.get_utf8.*[0-9] .text.in_grouping_U .text.in_grouping_U.*[0-9] .text.in_grouping_b_U
.text.in_grouping_b_U.*[0-9] .text.key_with .text.key_with.*[0-9] .text.out_grouping_U
.text.out_grouping_U.*[0-9] .text.out_grouping_b_U .text.out_grouping_b_U.*[0-9] .text.parse_query
.text.parse_query.*[0-9] .text.product_search_type .text.product_search_type.*[0-9]
.text.query_led_by .text.query_led_by.*[0-9] .text.r_shortv .text.r_shortv.*[0-9] .text.read_mark
.text.read_mark.*[0-9] .text.replace_letters .text.replace_letters.*[0-9] .text.replace_s
.text.replace_s.*[0-9] .text.require_current_format .text.require_current_format.*[0-9]
.text.run_find_products .text.run_find_products.*[0-9] .text.sb_stemmer_delete
.text.sb_stemmer_delete.*[0-9] .text.sb_stemmer_length .text.sb_stemmer_length.*[0-9]
.text.sb_stemmer_new .text.sb_stemmer_new.*[0-9] .text.sb_stemmer_stem .text.sb_stemmer_stem.*[0-9]
.text.search_order_hook .text.search_order_hook.*[0-9] .text.search_order_type
.text.search_order_type.*[0-9] .text.search_products .text.search_products.*[0-9] .text.search_table
.text.search_table.*[0-9] .text.slice_from_s .text.slice_from_s.*[0-9] .text.stands_for_product
.text.stands_for_product.*[0-9] .text.stem_of .text.stem_of.*[0-9] .text.text_as_typed
.text.text_as_typed.*[0-9] .text.text_list_type .text.text_list_type.*[0-9] .text.text_next
.text.text_next.*[0-9] .text.update_cards .text.update_cards.*[0-9] .text.with_gaps
.text.with_gaps.*[0-9] .text.write_sortable_integer .text.write_sortable_integer.*[0-9] ) *(
.text.add_split .text.add_split.*[0-9] .text.bind_slot .text.bind_slot.*[0-9] .text.ddb_decode_item
.text.ddb_decode_item.*[0-9] .text.ddb_previous_claim .text.ddb_previous_claim.*[0-9]
.text.fill_placeholder .text.fill_placeholder.*[0-9] .text.has_group .text.has_group.*[0-9]
.text.new_entry .text.new_entry.*[0-9] .text.run_update_user .text.run_update_user.*[0-9]
.text.update_user .text.update_user.*[0-9] ) *:memchr.o(.text*) *:memchr_*.o(.text*)
*:memcmp.o(.text*) *:memcmp_*.o(.text*) *:memmove.o(.text*) *:memmove_*.o(.text*) *:memset.o(.text*)
*:memset_*.o(.text*) *:strcasecmp_l.o(.text*) *:strcasecmp_l_*.o(.text*) *:strchr.o(.text*)
*:strchr_*.o(.text*) *:strchrnul.o(.text*) *:strchrnul_*.o(.text*) *:strcmp.o(.text*)
*:strcmp_*.o(.text*) *:strcpy.o(.text*) *:strcpy_*.o(.text*) *:strlen.o(.text*) *:strlen_*.o(.text*)
*:strncase_l.o(.text*) *:strncase_l_*.o(.text*) *:strncmp.o(.text*) *:strncmp_*.o(.text*)
*:strncpy.o(.text*) *:strncpy_*.o(.text*) *:strnlen.o(.text*) *:strnlen_*.o(.text*)
*:strrchr.o(.text*) *:strrchr_*.o(.text*) *:strstr.o(.text*) *:strstr_*.o(.text*)
*:memchr-avx512-un*.o(.text*) *:memchr-avx512.o(.text*) *:memchr-evex-*.o(.text*)
*:memchr-evex.o(.text*) *:memcmp-avx512-un*.o(.text*) *:memcmp-avx512.o(.text*)
*:memcmp-evex-*.o(.text*) *:memcmp-evex.o(.text*) *:memmove-avx512-un*.o(.text*)
*:memmove-avx512.o(.text*) *:memmove-evex-*.o(.text*) *:memmove-evex.o(.text*)
*:memset-avx512-un*.o(.text*) *:memset-avx512.o(.text*) *:memset-evex-*.o(.text*)
*:memset-evex.o(.text*) *:strcasecmp_l-avx512-un*.o(.text*) *:strcasecmp_l-avx512.o(.text*)
*:strcasecmp_l-evex-*.o(.text*) *:strcasecmp_l-evex.o(.text*) *:strchr-avx512-un*.o(.text*)
*:strchr-avx512.o(.text*) *:strchr-evex-*.o(.text*) *:strchr-evex.o(.text*)
*:strchrnul-avx512-un*.o(.text*) *:strchrnul-avx512.o(.text*) *:strchrnul-evex-*.o(.text*)
*:strchrnul-evex.o(.text*) *:strcmp-avx512-un*.o(.text*) *:strcmp-avx512.o(.text*)
*:strcmp-evex-*.o(.text*) *:strcmp-evex.o(.text*) *:strcpy-avx512-un*.o(.text*)
*:strcpy-avx512.o(.text*) *:strcpy-evex-*.o(.text*) *:strcpy-evex.o(.text*)
*:strlen-avx512-un*.o(.text*) *:strlen-avx512.o(.text*) *:strlen-evex-*.o(.text*)
*:strlen-evex.o(.text*) *:strncase_l-avx512-un*.o(.text*) *:strncase_l-avx512.o(.text*)
*:strncase_l-evex-*.o(.text*) *:strncase_l-evex.o(.text*) *:strncmp-avx512-un*.o(.text*)
*:strncmp-avx512.o(.text*) *:strncmp-evex-*.o(.text*) *:strncmp-evex.o(.text*)
*:strncpy-avx512-un*.o(.text*) *:strncpy-avx512.o(.text*) *:strncpy-evex-*.o(.text*)
*:strncpy-evex.o(.text*) *:strnlen-avx512-un*.o(.text*) *:strnlen-avx512.o(.text*)
*:strnlen-evex-*.o(.text*) *:strnlen-evex.o(.text*) *:strrchr-avx512-un*.o(.text*)
*:strrchr-avx512.o(.text*) *:strrchr-evex-*.o(.text*) *:strrchr-evex.o(.text*)
*:strstr-avx512-un*.o(.text*) *:strstr-avx512.o(.text*) *:strstr-evex-*.o(.text*)
*:strstr-evex.o(.text*) *:memchr-avx*-rtm.o(.text*) *:memcmp-avx*-rtm.o(.text*)
*:memmove-avx*-rtm.o(.text*) *:memset-avx*-rtm.o(.text*) *:strcasecmp_l-avx*-rtm.o(.text*)
*:strchr-avx*-rtm.o(.text*) *:strchrnul-avx*-rtm.o(.text*) *:strcmp-avx*-rtm.o(.text*)
*:strcpy-avx*-rtm.o(.text*) *:strlen-avx*-rtm.o(.text*) *:strncase_l-avx*-rtm.o(.text*)
*:strncmp-avx*-rtm.o(.text*) *:strncpy-avx*-rtm.o(.text*) *:strnlen-avx*-rtm.o(.text*)
*:strrchr-avx*-rtm.o(.text*) *:strstr-avx*-rtm.o(.text*)
runtime_usual_code_end = .;
} } INSERT BEFORE .text;
SECTIONS { .rodata.usual : {
runtime_usual_constants_start = .;
*( .rodata.bind_slot .rodata.bind_slot.*[0-9] .rodata.call_is_admin.*str1.*
.rodata.ddb_commit_or_retry.*str1.* .rodata.slots .rodata.slots.*[0-9] .rodata.unused_slot
.rodata.unused_slot.*[0-9] .rodata.user_as_subject.*str1.* ) *( .rodata.a_1 .rodata.a_1.*[0-9]
.rodata.a_10 .rodata.a_10.*[0-9] .rodata.a_2 .rodata.a_2.*[0-9] .rodata.a_4 .rodata.a_4.*[0-9]
.rodata.a_5 .rodata.a_5.*[0-9] .rodata.a_6 .rodata.a_6.*[0-9] .rodata.a_7 .rodata.a_7.*[0-9]
.rodata.a_8 .rodata.a_8.*[0-9] .rodata.a_9 .rodata.a_9.*[0-9] .rodata.add_term.*str1.*
.rodata.adjust_stock.*str1.* .rodata.available_rule.11 .rodata.available_rule.11.*[0-9]
.rodata.available_rule.29 .rodata.available_rule.29.*[0-9] .rodata.card_update_ddb_fields.12
.rodata.card_update_ddb_fields.12.*[0-9] .rodata.categoryId_rule.23
.rodata.categoryId_rule.23.*[0-9] .rodata.compareAtPrice_rule.10
.rodata.compareAtPrice_rule.10.*[0-9] .rodata.compareAtPrice_rule.28
.rodata.compareAtPrice_rule.28.*[0-9] .rodata.ddb_and.*str1.* .rodata.ddb_expr_test.*str1.*
.rodata.events_stored_message_hook.*str1.* .rodata.first_match.*str1.* .rodata.format_rule
.rodata.format_rule.*[0-9] .rodata.g_v .rodata.g_v.*[0-9] .rodata.g_v_WXY .rodata.g_v_WXY.*[0-9]
.rodata.handle_rule .rodata.handle_rule.*[0-9] .rodata.handle_rule.22 .rodata.handle_rule.22.*[0-9]
.rodata.image_rule.26 .rodata.image_rule.26.*[0-9] .rodata.indexes .rodata.indexes.*[0-9]
.rodata.indexes.31 .rodata.indexes.31.*[0-9] .rodata.initial_rule.17 .rodata.initial_rule.17.*[0-9]
.rodata.maxPrice_rule .rodata.maxPrice_rule.*[0-9] .rodata.minPrice_rule
.rodata.minPrice_rule.*[0-9] .rodata.modules .rodata.modules.*[0-9] .rodata.name_rule.21
.rodata.name_rule.21.*[0-9] .rodata.new_product_hook.*str1.* .rodata.parse_query.*str1.*
.rodata.preceding_rule.19 .rodata.preceding_rule.19.*[0-9] .rodata.price_rule.27
.rodata.price_rule.27.*[0-9] .rodata.price_rule.9 .rodata.price_rule.9.*[0-9]
.rodata.productId_rule.16 .rodata.productId_rule.16.*[0-9] .rodata.productId_rule.8
.rodata.productId_rule.8.*[0-9] .rodata.product_search_ddb_fields
.rodata.product_search_ddb_fields.*[0-9] .rodata.q_rule .rodata.q_rule.*[0-9] .rodata.s_10_2
.rodata.s_10_2.*[0-9] .rodata.s_10_3 .rodata.s_10_3.*[0-9] .rodata.s_10_4 .rodata.s_10_4.*[0-9]
.rodata.s_10_5 .rodata.s_10_5.*[0-9] .rodata.s_10_6 .rodata.s_10_6.*[0-9] .rodata.s_10_7
.rodata.s_10_7.*[0-9] .rodata.s_10_9 .rodata.s_10_9.*[0-9] .rodata.s_1_1 .rodata.s_1_1.*[0-9]
.rodata.s_1_2 .rodata.s_1_2.*[0-9] .rodata.s_2_0 .rodata.s_2_0.*[0-9] .rodata.s_2_1
.rodata.s_2_1.*[0-9] .rodata.s_2_2 .rodata.s_2_2.*[0-9] .rodata.s_2_3 .rodata.s_2_3.*[0-9]
.rodata.s_4_1 .rodata.s_4_1.*[0-9] .rodata.s_4_2 .rodata.s_4_2.*[0-9] .rodata.s_4_3
.rodata.s_4_3.*[0-9] .rodata.s_5_12 .rodata.s_5_12.*[0-9] .rodata.s_5_15 .rodata.s_5_15.*[0-9]
.rodata.s_5_16 .rodata.s_5_16.*[0-9] .rodata.s_5_17 .rodata.s_5_17.*[0-9] .rodata.s_5_18
.rodata.s_5_18.*[0-9] .rodata.s_6_0 .rodata.s_6_0.*[0-9] .rodata.s_6_1 .rodata.s_6_1.*[0-9]
.rodata.s_6_2 .rodata.s_6_2.*[0-9] .rodata.s_6_4 .rodata.s_6_4.*[0-9] .rodata.s_7_10
.rodata.s_7_10.*[0-9] .rodata.s_7_11 .rodata.s_7_11.*[0-9] .rodata.s_7_13 .rodata.s_7_13.*[0-9]
.rodata.s_7_2 .rodata.s_7_2.*[0-9] .rodata.s_7_3 .rodata.s_7_3.*[0-9] .rodata.s_7_4
.rodata.s_7_4.*[0-9] .rodata.s_7_9 .rodata.s_7_9.*[0-9] .rodata.s_8_0 .rodata.s_8_0.*[0-9]
.rodata.s_8_1 .rodata.s_8_1.*[0-9] .rodata.s_9_2 .rodata.s_9_2.*[0-9] .rodata.s_9_3
.rodata.s_9_3.*[0-9] .rodata.s_9_4 .rodata.s_9_4.*[0-9] .rodata.sb_stemmer_new.*str1.*
.rodata.search_entries_of.*str1.* .rodata.search_entry_ddb_fields.30
.rodata.search_entry_ddb_fields.30.*[0-9] .rodata.search_name.*str1.*
.rodata.search_products.*str1.* .rodata.search_table.*str1.* .rodata.skus_rule.20
.rodata.skus_rule.20.*[0-9] .rodata.sort_rule .rodata.sort_rule.*[0-9] .rodata.status_rule.24
.rodata.status_rule.24.*[0-9] .rodata.stem_of.*str1.* .rodata.store_format_ddb_fields
.rodata.store_format_ddb_fields.*[0-9] .rodata.type.32 .rodata.type.32.*[0-9] .rodata.type.9
.rodata.type.9.*[0-9] .rodata.vendor_rule.25 .rodata.vendor_rule.25.*[0-9] .rodata.word_rule.15
.rodata.word_rule.15.*[0-9] .rodata.words_rule.18 .rodata.words_rule.18.*[0-9] ) *(
.rodata.activity_ddb_fields.36 .rodata.activity_ddb_fields.36.*[0-9] .rodata.address_ddb_fields
.rodata.address_ddb_fields.*[0-9] .rodata.address_rule .rodata.address_rule.*[0-9]
.rodata.address_rule.45 .rodata.address_rule.45.*[0-9] .rodata.applied .rodata.applied.*[0-9]
.rodata.assume_not_nulled.*str1.* .rodata.awaitsOwner_rule.42 .rodata.awaitsOwner_rule.42.*[0-9]
.rodata.barcode_rule.6 .rodata.barcode_rule.6.*[0-9] .rodata.basketId_rule.1
.rodata.basketId_rule.1.*[0-9] .rodata.basketId_rule.133 .rodata.basketId_rule.133.*[0-9]
.rodata.basket_ddb_fields.12 .rodata.basket_ddb_fields.12.*[0-9] .rodata.basket_status_spellings
.rodata.basket_status_spellings.*[0-9] .rodata.basketsOpened_rule.48
.rodata.basketsOpened_rule.48.*[0-9] .rodata.baskets_rule.33 .rodata.baskets_rule.33.*[0-9]
.rodata.buyer_ddb_fields .rodata.buyer_ddb_fields.*[0-9] .rodata.buyer_rule.134
.rodata.buyer_rule.134.*[0-9] .rodata.caller_is_the_customer.*str1.* .rodata.card_rule.64
.rodata.card_rule.64.*[0-9] .rodata.carrier_rule.138 .rodata.carrier_rule.138.*[0-9]
.rodata.checkout.*str1.* .rodata.checkout_terms_ddb_fields .rodata.checkout_terms_ddb_fields.*[0-9]
.rodata.city_rule .rodata.city_rule.*[0-9] .rodata.closing_rule.34 .rodata.closing_rule.34.*[0-9]
.rodata.compareAtPrice_rule.7 .rodata.compareAtPrice_rule.7.*[0-9] .rodata.country_rule
.rodata.country_rule.*[0-9] .rodata.createdAt_rule.10 .rodata.createdAt_rule.10.*[0-9]
.rodata.createdAt_rule.146 .rodata.createdAt_rule.146.*[0-9] .rodata.createdAt_rule.51
.rodata.createdAt_rule.51.*[0-9] .rodata.credited_rule.129 .rodata.credited_rule.129.*[0-9]
.rodata.currency_rule.119 .rodata.currency_rule.119.*[0-9] .rodata.currency_rule.7
.rodata.currency_rule.7.*[0-9] .rodata.customerId_rule.0 .rodata.customerId_rule.0.*[0-9]
.rodata.customerId_rule.108 .rodata.customerId_rule.108.*[0-9] .rodata.customerId_rule.116
.rodata.customerId_rule.116.*[0-9] .rodata.customerId_rule.29 .rodata.customerId_rule.29.*[0-9]
.rodata.customerId_rule.39 .rodata.customerId_rule.39.*[0-9] .rodata.customer_ddb_fields.53
.rodata.customer_ddb_fields.53.*[0-9] .rodata.ddb_decode.*str1.* .rodata.ddb_has_expired.*str1.*
.rodata.ddb_item_operand.*str1.* .rodata.ddb_not.*str1.* .rodata.ddb_or.*str1.*
.rodata.ddb_wait.*str1.* .rodata.discountCode_rule .rodata.discountCode_rule.*[0-9]
.rodata.discountCode_rule.136 .rodata.discountCode_rule.136.*[0-9] .rodata.discount_rule
.rodata.discount_rule.*[0-9] .rodata.discount_rule.121 .rodata.discount_rule.121.*[0-9]
.rodata.due_rule.130 .rodata.due_rule.130.*[0-9] .rodata.earlyRefunds_rule.141
.rodata.earlyRefunds_rule.141.*[0-9] .rodata.emailProof_rule .rodata.emailProof_rule.*[0-9]
.rodata.emailProof_rule.41 .rodata.emailProof_rule.41.*[0-9] .rodata.email_rule
.rodata.email_rule.*[0-9] .rodata.email_rule.40 .rodata.email_rule.40.*[0-9]
.rodata.erase_replies.*str1.* .rodata.expectedTotal_rule .rodata.expectedTotal_rule.*[0-9]
.rodata.expires_rule.8 .rodata.expires_rule.8.*[0-9] .rodata.express_change
.rodata.express_change.*[0-9] .rodata.express_change.*str1.* .rodata.express_sort.*str1.*
.rodata.freeOrders_rule.32 .rodata.freeOrders_rule.32.*[0-9] .rodata.grams_rule.8
.rodata.grams_rule.8.*[0-9] .rodata.heldUntil_rule.143 .rodata.heldUntil_rule.143.*[0-9]
.rodata.id_prefix_at.*str1.* .rodata.image_rule.13 .rodata.image_rule.13.*[0-9] .rodata.indexes.114
.rodata.indexes.114.*[0-9] .rodata.indexes.13 .rodata.indexes.13.*[0-9] .rodata.indexes.149
.rodata.indexes.149.*[0-9] .rodata.indexes.20 .rodata.indexes.20.*[0-9] .rodata.indexes.37
.rodata.indexes.37.*[0-9] .rodata.indexes.54 .rodata.indexes.54.*[0-9] .rodata.indexes.69
.rodata.indexes.69.*[0-9] .rodata.inventory_rule.10 .rodata.inventory_rule.10.*[0-9]
.rodata.inventory_spellings .rodata.inventory_spellings.*[0-9] .rodata.invoiceNumber_rule.137
.rodata.invoiceNumber_rule.137.*[0-9] .rodata.items_rule.5 .rodata.items_rule.5.*[0-9]
.rodata.keywords .rodata.keywords.*[0-9] .rodata.line1_rule .rodata.line1_rule.*[0-9]
.rodata.line2_rule .rodata.line2_rule.*[0-9] .rodata.lineCount_rule.132
.rodata.lineCount_rule.132.*[0-9] .rodata.lines_rule.110 .rodata.lines_rule.110.*[0-9]
.rodata.make_quote.*str1.* .rodata.moves_rule.16 .rodata.moves_rule.16.*[0-9] .rodata.name_rule
.rodata.name_rule.*[0-9] .rodata.name_rule.17 .rodata.name_rule.17.*[0-9] .rodata.name_rule.44
.rodata.name_rule.44.*[0-9] .rodata.net_rule .rodata.net_rule.*[0-9] .rodata.onSale_rule.18
.rodata.onSale_rule.18.*[0-9] .rodata.options_rule .rodata.options_rule.*[0-9]
.rodata.options_rule.3 .rodata.options_rule.3.*[0-9] .rodata.orderId_rule.109
.rodata.orderId_rule.109.*[0-9] .rodata.orderId_rule.117 .rodata.orderId_rule.117.*[0-9]
.rodata.orderId_rule.4 .rodata.orderId_rule.4.*[0-9] .rodata.order_contents_ddb_fields.113
.rodata.order_contents_ddb_fields.113.*[0-9] .rodata.order_ddb_fields.148
.rodata.order_ddb_fields.148.*[0-9] .rodata.order_status_spellings
.rodata.order_status_spellings.*[0-9] .rodata.owed_rule.131 .rodata.owed_rule.131.*[0-9]
.rodata.ownerId_rule.43 .rodata.ownerId_rule.43.*[0-9] .rodata.paidOrders_rule.31
.rodata.paidOrders_rule.31.*[0-9] .rodata.paidOrders_rule.47 .rodata.paidOrders_rule.47.*[0-9]
.rodata.paid_rule.127 .rodata.paid_rule.127.*[0-9] .rodata.pendingOrders_rule.30
.rodata.pendingOrders_rule.30.*[0-9] .rodata.pendingOrders_rule.46
.rodata.pendingOrders_rule.46.*[0-9] .rodata.percent_rule .rodata.percent_rule.*[0-9]
.rodata.placedAt_rule.112 .rodata.placedAt_rule.112.*[0-9] .rodata.plan_round.*str1.*
.rodata.postalCode_rule .rodata.postalCode_rule.*[0-9] .rodata.price_rule .rodata.price_rule.*[0-9]
.rodata.price_rule.4 .rodata.price_rule.4.*[0-9] .rodata.priorCredit_rule.142
.rodata.priorCredit_rule.142.*[0-9] .rodata.productId_rule .rodata.productId_rule.*[0-9]
.rodata.productId_rule.2 .rodata.productId_rule.2.*[0-9] .rodata.quantities_rule.3
.rodata.quantities_rule.3.*[0-9] .rodata.quantity_rule .rodata.quantity_rule.*[0-9]
.rodata.quote_line_ddb_fields .rodata.quote_line_ddb_fields.*[0-9] .rodata.rate_card_ddb_fields.68
.rodata.rate_card_ddb_fields.68.*[0-9] .rodata.read_scalar.*str1.* .rodata.redeemed_rule.140
.rodata.redeemed_rule.140.*[0-9] .rodata.refunded_rule.128 .rodata.refunded_rule.128.*[0-9]
.rodata.region_rule .rodata.region_rule.*[0-9] .rodata.requiresShipping_rule.12
.rodata.requiresShipping_rule.12.*[0-9] .rodata.run.*str1.* .rodata.save_card.*str1.*
.rodata.shard_names .rodata.shard_names.*[0-9] .rodata.shard_rule.144 .rodata.shard_rule.144.*[0-9]
.rodata.shard_rule.49 .rodata.shard_rule.49.*[0-9] .rodata.shippingRateId_rule
.rodata.shippingRateId_rule.*[0-9] .rodata.shippingRateId_rule.135
.rodata.shippingRateId_rule.135.*[0-9] .rodata.shippingTaxPercent_rule.111
.rodata.shippingTaxPercent_rule.111.*[0-9] .rodata.shipping_rule.122
.rodata.shipping_rule.122.*[0-9] .rodata.sku_rule .rodata.sku_rule.*[0-9] .rodata.sku_rule.5
.rodata.sku_rule.5.*[0-9] .rodata.stage_update.*str1.* .rodata.status_rule.118
.rodata.status_rule.118.*[0-9] .rodata.status_rule.2 .rodata.status_rule.2.*[0-9]
.rodata.stock_rule.14 .rodata.stock_rule.14.*[0-9] .rodata.subtotal_rule.120
.rodata.subtotal_rule.120.*[0-9] .rodata.taxClass_rule.9 .rodata.taxClass_rule.9.*[0-9]
.rodata.taxIncluded_rule.125 .rodata.taxIncluded_rule.125.*[0-9] .rodata.taxPercent_rule
.rodata.taxPercent_rule.*[0-9] .rodata.tax_band_ddb_fields .rodata.tax_band_ddb_fields.*[0-9]
.rodata.tax_rule .rodata.tax_rule.*[0-9] .rodata.tax_rule.123 .rodata.tax_rule.123.*[0-9]
.rodata.taxable_rule.11 .rodata.taxable_rule.11.*[0-9] .rodata.taxes_rule.124
.rodata.taxes_rule.124.*[0-9] .rodata.the_customer .rodata.the_customer.*[0-9]
.rodata.total_rule.126 .rodata.total_rule.126.*[0-9] .rodata.total_rule.28
.rodata.total_rule.28.*[0-9] .rodata.total_rule.6 .rodata.total_rule.6.*[0-9]
.rodata.trackingNumber_rule.139 .rodata.trackingNumber_rule.139.*[0-9] .rodata.type.115
.rodata.type.115.*[0-9] .rodata.type.14 .rodata.type.14.*[0-9] .rodata.type.150
.rodata.type.150.*[0-9] .rodata.type.17 .rodata.type.17.*[0-9] .rodata.type.21
.rodata.type.21.*[0-9] .rodata.type.22 .rodata.type.22.*[0-9] .rodata.type.38 .rodata.type.38.*[0-9]
.rodata.type.42 .rodata.type.42.*[0-9] .rodata.type.55 .rodata.type.55.*[0-9]
.rodata.unshipped_rule.15 .rodata.unshipped_rule.15.*[0-9] .rodata.updatedAt_rule.11
.rodata.updatedAt_rule.11.*[0-9] .rodata.updatedAt_rule.147 .rodata.updatedAt_rule.147.*[0-9]
.rodata.updatedAt_rule.52 .rodata.updatedAt_rule.52.*[0-9] .rodata.validate_change
.rodata.validate_change.*[0-9] .rodata.variantId_rule .rodata.variantId_rule.*[0-9]
.rodata.variantId_rule.1 .rodata.variantId_rule.1.*[0-9] .rodata.variant_ddb_fields.19
.rodata.variant_ddb_fields.19.*[0-9] .rodata.version_rule.145 .rodata.version_rule.145.*[0-9]
.rodata.version_rule.35 .rodata.version_rule.35.*[0-9] .rodata.version_rule.50
.rodata.version_rule.50.*[0-9] .rodata.version_rule.9 .rodata.version_rule.9.*[0-9]
.rodata.write_order_letter.*str1.* ) *:fpioconst.o(.rodata) *( .rodata.anyone .rodata.anyone.*[0-9]
.rodata.api_bind_pairs.*str1.* .rodata.api_parse_pairs.*str1.* .rodata.available_rule.47
.rodata.available_rule.47.*[0-9] .rodata.base64_decode.*str1.* .rodata.bitreverse_tab
.rodata.bitreverse_tab.*[0-9] .rodata.categoryId_rule.41 .rodata.categoryId_rule.41.*[0-9]
.rodata.categoryId_rule.64 .rodata.categoryId_rule.64.*[0-9] .rodata.categoryId_rule.92
.rodata.categoryId_rule.92.*[0-9] .rodata.categoryName_rule.65 .rodata.categoryName_rule.65.*[0-9]
.rodata.category_ddb_fields.101 .rodata.category_ddb_fields.101.*[0-9]
.rodata.category_scope_ddb_fields .rodata.category_scope_ddb_fields.*[0-9]
.rodata.compareAtPrice_rule.46 .rodata.compareAtPrice_rule.46.*[0-9] .rodata.compareAtPrice_rule.62
.rodata.compareAtPrice_rule.62.*[0-9] .rodata.comparisons .rodata.comparisons.*[0-9]
.rodata.createdAt_rule.73 .rodata.createdAt_rule.73.*[0-9] .rodata.ddb_add_clause.*str1.*
.rodata.ddb_compare .rodata.ddb_compare.*[0-9] .rodata.ddb_evaluate .rodata.ddb_evaluate.*[0-9]
.rodata.ddb_expr_test .rodata.ddb_expr_test.*[0-9] .rodata.ddb_follows_from_key.*str1.*
.rodata.ddb_key_of.*str1.* .rodata.ddb_page_call.*str1.* .rodata.ddb_prepare.*str1.*
.rodata.deflate_extra_length_bits .rodata.deflate_extra_length_bits.*[0-9]
.rodata.deflate_extra_offset_bits .rodata.deflate_extra_offset_bits.*[0-9]
.rodata.deflate_extra_precode_bits .rodata.deflate_extra_precode_bits.*[0-9]
.rodata.deflate_length_slot .rodata.deflate_length_slot.*[0-9] .rodata.deflate_length_slot_base
.rodata.deflate_length_slot_base.*[0-9] .rodata.deflate_offset_slot
.rodata.deflate_offset_slot.*[0-9] .rodata.deflate_offset_slot_base
.rodata.deflate_offset_slot_base.*[0-9] .rodata.deflate_precode_lens_permutation
.rodata.deflate_precode_lens_permutation.*[0-9] .rodata.descendants_rule
.rodata.descendants_rule.*[0-9] .rodata.description_rule.69 .rodata.description_rule.69.*[0-9]
.rodata.expire_session_of_paid.*str1.* .rodata.find_products.*str1.* .rodata.handle_rule.40
.rodata.handle_rule.40.*[0-9] .rodata.handle_rule.57 .rodata.handle_rule.57.*[0-9]
.rodata.image_ddb_fields .rodata.image_ddb_fields.*[0-9] .rodata.image_rule.44
.rodata.image_rule.44.*[0-9] .rodata.image_rule.60 .rodata.image_rule.60.*[0-9]
.rodata.inStock_rule.63 .rodata.inStock_rule.63.*[0-9] .rodata.indexes.102
.rodata.indexes.102.*[0-9] .rodata.indexes.76 .rodata.indexes.76.*[0-9] .rodata.join_parent.*str1.*
.rodata.lane_of_line.*str1.* .rodata.limits .rodata.limits.*[0-9]
.rodata.list_category_products.*str1.* .rodata.list_names.*str1.* .rodata.listing_ddb_fields.75
.rodata.listing_ddb_fields.75.*[0-9] .rodata.make_reply.*str1.* .rodata.name_rule.39
.rodata.name_rule.39.*[0-9] .rodata.name_rule.56 .rodata.name_rule.56.*[0-9] .rodata.name_rule.93
.rodata.name_rule.93.*[0-9] .rodata.out_of_memory.*str1.* .rodata.parentId_rule.94
.rodata.parentId_rule.94.*[0-9] .rodata.path_rule.66 .rodata.path_rule.66.*[0-9]
.rodata.path_rule.95 .rodata.path_rule.95.*[0-9] .rodata.price_rule.45 .rodata.price_rule.45.*[0-9]
.rodata.price_rule.61 .rodata.price_rule.61.*[0-9] .rodata.productId_rule.38
.rodata.productId_rule.38.*[0-9] .rodata.productId_rule.55 .rodata.productId_rule.55.*[0-9]
.rodata.product_card_ddb_fields.48 .rodata.product_card_ddb_fields.48.*[0-9]
.rodata.product_status_spellings .rodata.product_status_spellings.*[0-9] .rodata.products_rule.97
.rodata.products_rule.97.*[0-9] .rodata.rootId_rule.70 .rodata.rootId_rule.70.*[0-9]
.rodata.shelf_rule.98 .rodata.shelf_rule.98.*[0-9] .rodata.sortName_rule.71
.rodata.sortName_rule.71.*[0-9] .rodata.sortName_rule.99 .rodata.sortName_rule.99.*[0-9]
.rodata.status_rule .rodata.status_rule.*[0-9] .rodata.status_rule.42 .rodata.status_rule.42.*[0-9]
.rodata.status_rule.58 .rodata.status_rule.58.*[0-9] .rodata.subcategories_rule.96
.rodata.subcategories_rule.96.*[0-9] .rodata.take_count.*str1.* .rodata.type.103
.rodata.type.103.*[0-9] .rodata.type.49 .rodata.type.49.*[0-9] .rodata.type.77
.rodata.type.77.*[0-9] .rodata.unfinished_rule.67 .rodata.unfinished_rule.67.*[0-9]
.rodata.updatedAt_rule.74 .rodata.updatedAt_rule.74.*[0-9] .rodata.vendor_rule.43
.rodata.vendor_rule.43.*[0-9] .rodata.vendor_rule.59 .rodata.vendor_rule.59.*[0-9]
.rodata.version_rule.100 .rodata.version_rule.100.*[0-9] .rodata.version_rule.72
.rodata.version_rule.72.*[0-9] .rodata.write_children.*str1.* .rodata.write_document.*str1.*
.rodata.write_invitation.*str1.* .rodata.writes_rule.68 .rodata.writes_rule.68.*[0-9] ) *(
.rodata.__compound_literal.392 .rodata.__compound_literal.392.*[0-9] .rodata.__compound_literal.500
.rodata.__compound_literal.500.*[0-9] .rodata.about_rule.4 .rodata.about_rule.4.*[0-9]
.rodata.add_user.*str1.* .rodata.answer_rule.2 .rodata.answer_rule.2.*[0-9] .rodata.api_bind_value
.rodata.api_bind_value.*[0-9] .rodata.api_route_is_paged.*str1.* .rodata.before_write.*str1.*
.rodata.bus_events .rodata.bus_events.*[0-9] .rodata.cf_h1_proxy_connect.*str1.*
.rodata.claims_of.*str1.* .rodata.cluster_events .rodata.cluster_events.*[0-9]
.rodata.content_start.*str1.* .rodata.data_bin2ascii .rodata.ddb_close_steps.*str1.*
.rodata.ddb_expr_present.*str1.* .rodata.ddb_indexed_answer_ddb_fields.6
.rodata.ddb_indexed_answer_ddb_fields.6.*[0-9] .rodata.ddb_stage_claims.*str1.*
.rodata.ddb_transact_write.*str1.* .rodata.ddb_write_item_member.*str1.* .rodata.email_format
.rodata.email_format.*[0-9] .rodata.encode_bare .rodata.encode_bare.*[0-9] .rodata.exact
.rodata.exact.*[0-9] .rodata.expires_rule.5 .rodata.expires_rule.5.*[0-9]
.rodata.express_bounds.*str1.* .rodata.express_never.*str1.* .rodata.gzip_rule.3
.rodata.gzip_rule.3.*[0-9] .rodata.id_rule.0 .rodata.id_rule.0.*[0-9] .rodata.indexes.7
.rodata.indexes.7.*[0-9] .rodata.is_email.*str1.* .rodata.label_in_unicode.*str1.*
.rodata.mail_events .rodata.mail_events.*[0-9] .rodata.meanings .rodata.meanings.*[0-9]
.rodata.message_rule .rodata.message_rule.*[0-9] .rodata.names.2 .rodata.names.2.*[0-9]
.rodata.openings .rodata.openings.*[0-9] .rodata.request_rule.1 .rodata.request_rule.1.*[0-9]
.rodata.room .rodata.room.*[0-9] .rodata.run_create_user.*str1.* .rodata.send_to_stripe.*str1.*
.rodata.signed_in .rodata.signed_in.*[0-9] .rodata.size_problem.*str1.* .rodata.store_events
.rodata.store_events.*[0-9] .rodata.stripe_events .rodata.stripe_events.*[0-9] .rodata.type.0
.rodata.type.0.*[0-9] .rodata.type.8 .rodata.type.8.*[0-9] .rodata.user_created_ddb_fields
.rodata.user_created_ddb_fields.*[0-9] .rodata.user_rule .rodata.user_rule.*[0-9] .rodata.values.1
.rodata.values.1.*[0-9] .rodata.with_labels.*str1.* ) *( .rodata.level_names
.rodata.level_names.*[0-9] .rodata.log_begin.*str1.* .rodata.runtime_api_answer.*str1.*
.rodata.runtime_describe_work.*str1.* ) *( .rodata.api_render .rodata.api_render.*[0-9]
.rodata.bio_rule.55 .rodata.bio_rule.55.*[0-9] .rodata.ddb_decode_document.*str1.*
.rodata.ddb_parse_part.*str1.* .rodata.ddb_type_tag .rodata.ddb_type_tag.*[0-9]
.rodata.ddb_type_tag.*str1.* .rodata.decode_scalar .rodata.decode_scalar.*[0-9] .rodata.decode_value
.rodata.decode_value.*[0-9] .rodata.deletion_rule.61 .rodata.deletion_rule.61.*[0-9]
.rodata.emailProof_rule.58 .rodata.emailProof_rule.58.*[0-9] .rodata.joiningStamp_rule.60
.rodata.joiningStamp_rule.60.*[0-9] .rodata.language_rule .rodata.language_rule.*[0-9]
.rodata.log_enabled.*str1.* .rodata.make_reply .rodata.make_reply.*[0-9] .rodata.notifications_rule
.rodata.notifications_rule.*[0-9] .rodata.preferences_ddb_fields
.rodata.preferences_ddb_fields.*[0-9] .rodata.preferences_rule.56 .rodata.preferences_rule.56.*[0-9]
.rodata.recentOrgIds_rule.59 .rodata.recentOrgIds_rule.59.*[0-9] .rodata.theme_rule
.rodata.theme_rule.*[0-9] .rodata.theme_spellings .rodata.theme_spellings.*[0-9] .rodata.type
.rodata.type.*[0-9] .rodata.type.11 .rodata.type.11.*[0-9] .rodata.type.70 .rodata.type.70.*[0-9]
.rodata.version_rule.57 .rodata.version_rule.57.*[0-9] .rodata.write_ending.*str1.* )
*.ltrans*(.rodata) *.ltrans*(.rodata.cst32) *:C-numeric.o(.rodata.str1.1) *:tens_in_limb.o(.rodata)
*application.o(.rodata) *application.o(.rodata.cst32) *( .rodata.add_capacity.*str1.*
.rodata.assess.*str1.* .rodata.avatar_rule.54 .rodata.avatar_rule.54.*[0-9]
.rodata.caller_proves_email.*str1.* .rodata.email_rule.50 .rodata.email_rule.50.*[0-9]
.rodata.firstName_rule.52 .rodata.firstName_rule.52.*[0-9] .rodata.lastName_rule.53
.rodata.lastName_rule.53.*[0-9] .rodata.llparse_blob2 .rodata.llparse_blob2.*[0-9]
.rodata.llparse_blob4 .rodata.llparse_blob4.*[0-9] .rodata.shift_tab .rodata.shift_tab.*[0-9]
.rodata.take_reply.*str1.* .rodata.username_rule.51 .rodata.username_rule.51.*[0-9] ) *(
.rodata.SSL_SESSION_ASN1_seq_tt .rodata.aws_sign.*str1.* .rodata.ddb_get.*str1.* .rodata.digits.0
.rodata.digits.0.*[0-9] .rodata.effects .rodata.effects.*[0-9] .rodata.nonce_label.17
.rodata.prepare.*str1.* .rodata.service_health_hook.*str1.* .rodata.spaces .rodata.spaces.*[0-9]
.rodata.stays_unsigned.*str1.* .rodata.terminator .rodata.terminator.*[0-9]
.rodata.tls_process_new_session_ticket.str1.1 ) *( .rodata.api_accepts_gzip.*str1.*
.rodata.ddb_open_get.*str1.* .rodata.ddb_standard_table .rodata.ddb_standard_table.*[0-9]
.rodata.ddb_write_part .rodata.ddb_write_part.*[0-9] .rodata.indexes.63 .rodata.indexes.63.*[0-9]
.rodata.is_same_user.*str1.* .rodata.modes .rodata.modes.*[0-9] .rodata.next_member.*str1.*
.rodata.openings.0 .rodata.openings.0.*[0-9] .rodata.plain_ascii .rodata.plain_ascii.*[0-9]
.rodata.runtime_bearer_token.*str1.* .rodata.same_user .rodata.same_user.*[0-9] .rodata.slug_format
.rodata.slug_format.*[0-9] .rodata.standard_indexes .rodata.standard_indexes.*[0-9] )
*.ltrans*(.rodata.cst16) *.ltrans*(.rodata.str1.8) *application.o(.rodata.cst16)
*application.o(.rodata.str1.8) *( .rodata.accounts_routes .rodata.accounts_routes.*[0-9]
.rodata.answer_trigger.*str1.* .rodata.api_find_route.*str1.* .rodata.api_route_parameters.*str1.*
.rodata.bind_text .rodata.bind_text.*[0-9] .rodata.catalogue_routes .rodata.catalogue_routes.*[0-9]
.rodata.ddb_malformation .rodata.ddb_malformation.*[0-9] .rodata.from_claims
.rodata.from_claims.*[0-9] .rodata.from_claims.*str1.* .rodata.from_unchecked_token.*str1.*
.rodata.guard_condition.*str1.* .rodata.log_failure.*str1.* .rodata.read_retry.*str1.*
.rodata.runtime_invoke.*str1.* .rodata.runtime_serve_request.*str1.* .rodata.service_routes
.rodata.service_routes.*[0-9] .rodata.sources .rodata.sources.*[0-9] .rodata.store_routes
.rodata.store_routes.*[0-9] .rodata.stripe_routes .rodata.stripe_routes.*[0-9] .rodata.type.12
.rodata.type.12.*[0-9] .rodata.type.64 .rodata.type.64.*[0-9] .rodata.userId_rule.49
.rodata.userId_rule.49.*[0-9] .rodata.user_ddb_fields.62 .rodata.user_ddb_fields.62.*[0-9]
.rodata.words .rodata.words.*[0-9] ) *( .rodata.callbacks .rodata.callbacks.*[0-9]
.rodata.invocation_id_header .rodata.invocation_id_header.*[0-9] .rodata.llhttp__internal__run
.rodata.llhttp__internal__run.*[0-9] .rodata.llparse_blob1 .rodata.llparse_blob1.*[0-9]
.rodata.llparse_blob10 .rodata.llparse_blob10.*[0-9] .rodata.llparse_blob59
.rodata.llparse_blob59.*[0-9] .rodata.lookup_table .rodata.lookup_table.*[0-9]
.rodata.on_head_end.*str1.* .rodata.perform.*str1.* ) *( .rodata.client_application_traffic.9
.rodata.client_handshake_traffic.10 .rodata.default_fixup_args .rodata.exporter_master_secret.5
.rodata.fix_rsa_pss_saltlen.str1.1 .rodata.hostmatch.*str1.* .rodata.resumption_master_secret.6
.rodata.server_application_traffic.7 .rodata.str_value_map.14 .rodata.tls13_final_finish_mac.str1.1
.rodata.zeroes ) *:libcrypto-lib-ctrl_params_translate.o(.rodata.str1.1) *(
.rodata.EVP_PKEY_meth_free.str1.1 .rodata.__func__.3 .rodata.digestinfo_sha256_der
.rodata.evp_pkey_ctx_translations .rodata.rsa_set_ctx_params .rodata.rsa_set_ctx_params.str1.1
.rodata.servercontext.23 .rodata.settable_ctx_params_no_digest )
*:libdefault-lib-digest_to_nid.o(.rodata.str1.1) *( .rodata.name_to_nid.0 .rodata.nilbn.1
.rodata.rsa_sigalg_set_ctx_params.str1.1 ) *( .rodata.canon_mdname.str1.1
.rodata.pem_malloc.constprop.0.str1.1 ) *:mktime.o(.rodata) *:tzfile.o(.rodata.str1.1)
*:tzset.o(.rodata.str1.1) *( .rodata.PEM_read_bio_X509_AUX.str1.1 .rodata.PEM_write_bio.str1.1
.rodata.data_ascii2bin .rodata.file_ctrl.str1.1 .rodata.max.3 .rodata.mdays.2 .rodata.methods_filep
.rodata.min.4 .rodata.ossl_asn1_time_from_tm.str1.1 .rodata.ossl_asn1_time_to_tm
.rodata.pem_bytes_read_bio_flags.str1.1 .rodata.ydays.1 ) *( .rodata.AUTHORITY_KEYID_seq_tt
.rodata.BASIC_CONSTRAINTS_seq_tt .rodata.GENERAL_NAME_ch_tt .rodata.local_it.19 .rodata.local_it.9
.rodata.ossl_v3_akey_id .rodata.ossl_v3_bcons .rodata.ossl_v3_crld .rodata.ossl_v3_delta_crl
.rodata.ossl_v3_info .rodata.sigoid_srt .rodata.supported_nids.2 )
*:libcrypto-lib-sha1-x86_64.o(.rodata) *( .rodata.X509_NAME_hash_ex.str1.1
.rodata.X509_digest.str1.1 .rodata.by_dir_hash_free.str1.1 .rodata.get_cert_by_subject_ex.str1.1
.rodata.ossl_v3_alt .rodata.ossl_v3_cpols .rodata.ossl_v3_key_usage .rodata.ossl_v3_name_constraints
.rodata.ossl_v3_ns_ia5_list .rodata.ossl_v3_skey_id .rodata.sha1_md )
*:libcrypto-lib-x509_vpm.o(.rodata.str1.1) *( .rodata.X509_EXTENSION_seq_tt
.rodata.X509_STORE_CTX_init.str1.1 .rodata.default_table .rodata.local_it.26 .rodata.local_it.3
.rodata.minbits_table .rodata.ssl_verify_internal.str1.1 )
*:libdefault-lib-decode_der2key.o(.rodata.str1.1) *( .rodata.RSAPublicKey_seq_tt
.rodata.der2key_decode.str1.1 .rodata.ossl_asn1_item_embed_free .rodata.ossl_rsa_fromdata.str1.1
.rodata.rsa_get_params.str1.1 ) *( .rodata.ASN1_get_object.str1.1 .rodata.RSAPublicKey_aux
.rodata.__func__.1 .rodata.__func__.5 .rodata.decoder_construct_pkey.str1.1
.rodata.decoder_process.str1.1 .rodata.get_ptr_internal.str1.1
.rodata.ossl_spki2typespki_der_decode.str1.1 .rodata.tag2str.0 )
*:libcrypto-lib-x_name.o(.rodata.str1.1) *( .rodata.EC_ec_desc .rodata.PrivateKeyInfo_ec_desc
.rodata.PrivateKeyInfo_ed25519_desc .rodata.PrivateKeyInfo_rsapss_desc .rodata.RSA_rsa_desc
.rodata.SubjectPublicKeyInfo_ec_desc .rodata.SubjectPublicKeyInfo_ed25519_desc
.rodata.SubjectPublicKeyInfo_rsapss_desc .rodata.epki2pki_set_ctx_params.str1.1
.rodata.ossl_decoder_instance_new.str1.1 .rodata.ossl_decoder_instance_new_forprov.str1.1
.rodata.pem2der_set_ctx_params.str1.1 .rodata.spki2typespki_set_ctx_params.str1.1
.rodata.type_specific_keypair_rsa_desc .rodata.type_specific_no_pub_ec_desc )
*:libcrypto-lib-decoder_meth.o(.rodata) *( .rodata.PrivateKeyInfo_rsa_desc
.rodata.SubjectPublicKeyInfo_rsa_desc .rodata.collect_keymgmt.str1.1 .rodata.deflt_decoder
.rodata.ossl_EC_der_to_ec_decoder_functions
.rodata.ossl_EncryptedPrivateKeyInfo_der_to_der_decoder_functions
.rodata.ossl_PrivateKeyInfo_der_to_ec_decoder_functions
.rodata.ossl_PrivateKeyInfo_der_to_ed25519_decoder_functions
.rodata.ossl_PrivateKeyInfo_der_to_rsa_decoder_functions
.rodata.ossl_PrivateKeyInfo_der_to_rsapss_decoder_functions
.rodata.ossl_RSA_der_to_rsa_decoder_functions
.rodata.ossl_SubjectPublicKeyInfo_der_to_der_decoder_functions
.rodata.ossl_SubjectPublicKeyInfo_der_to_ec_decoder_functions
.rodata.ossl_SubjectPublicKeyInfo_der_to_ed25519_decoder_functions
.rodata.ossl_SubjectPublicKeyInfo_der_to_rsa_decoder_functions
.rodata.ossl_SubjectPublicKeyInfo_der_to_rsapss_decoder_functions
.rodata.ossl_decoder_from_algorithm .rodata.ossl_pem_to_der_decoder_functions
.rodata.ossl_type_specific_keypair_der_to_rsa_decoder_functions
.rodata.ossl_type_specific_no_pub_der_to_ec_decoder_functions ) *( .rodata.ASN1_item_ex_i2d
.rodata.X509_NAME_ENTRIES_item_tt .rodata.X509_NAME_ENTRY_seq_tt .rodata.X509_NAME_INTERNAL_item_tt
.rodata.X509_PUBKEY_INTERNAL_seq_tt .rodata.asn1_ex_i2c .rodata.local_it.14 .rodata.local_it.8
.rodata.tag2bit .rodata.tag2nbyte .rodata.x509_pubkey_ex_d2i_ex.str1.1 ) *(
.rodata.CRL_DIST_POINTS_item_tt .rodata.GENERAL_NAMES_item_tt .rodata.X509_VAL_seq_tt
.rodata.asn1_d2i_ex_primitive .rodata.asn1_item_embed_d2i .rodata.local_it.13 .rodata.local_it.23
.rodata.local_it.4 .rodata.local_it.5 .rodata.obj_objs .rodata.x509_cb .rodata.x509_pubkey_ff )
*:libcrypto-lib-aesni-gcm-x86_64.o(.rodata) *( .rodata.X509_ALGOR_seq_tt .rodata.X509_CINF_aux
.rodata.X509_CINF_seq_tt .rodata.X509_aux .rodata.X509_seq_tt .rodata.asn1_item_embed_new
.rodata.asn1_template_clear .rodata.local_it.1 .rodata.local_it.10 .rodata.local_it.11
.rodata.local_it.2 .rodata.local_it.25 .rodata.local_it.7 .rodata.x509_name_ff )
*:libcrypto-lib-ghash-x86_64.o(.rodata) *( .rodata.EVP_CIPHER_CTX_ctrl
.rodata.EVP_CIPHER_CTX_ctrl.str1.1 .rodata.aesni_gcm .rodata.derive_secret_key_and_iv.str1.1
.rodata.finishedlabel.18 .rodata.ivlabel.19 .rodata.keylabel.20 .rodata.ossl_gcm_get_ctx_params
.rodata.ossl_param_find_pidx .rodata.ossl_param_find_pidx.str1.1 .rodata.server_handshake_traffic.8
.rodata.tls13_set_crypto_state.str1.1 .rodata.tls_1_3_funcs )
*:libcrypto-lib-sha256-x86_64.o(.rodata) *( .rodata.EVP_MAC_CTX_get_mac_size.str1.1
.rodata.hmac_get_ctx_params.str1.1 .rodata.tls13_generate_secret.str1.1 )
*:libdefault-lib-hmac_prov.o(.rodata.str1.1) *( .rodata.EVP_Q_mac.str1.1 .rodata.HKDF_Extract.str1.1
.rodata.default_zeros.0 .rodata.deflt_macs .rodata.derived_secret_label.16
.rodata.evp_kdf_from_algorithm .rodata.evp_mac_from_algorithm
.rodata.hkdf_common_set_ctx_params.str1.1 .rodata.hmac_set_ctx_params.str1.1
.rodata.kdf_tls1_3_set_ctx_params.str1.1 .rodata.known_settable_ctx_params .rodata.label_prefix
.rodata.ossl_hmac_functions .rodata.ossl_kdf_pbkdf2_functions .rodata.ossl_kdf_tls1_3_kdf_functions
.rodata.ossl_kdf_tls1_prf_functions .rodata.ossl_prov_digest_load_from_params.str1.1 ) *(
.rodata.deflt_kdfs .rodata.kZeros.0 .rodata.ossl_kdf_hkdf_functions .rodata.ssl_derive.str1.1
.rodata.ssl_get_auto_dh.str1.1 .rodata.tls13_hkdf_expand_ex.str1.1 ) *( .rodata.TLSv1_3_enc_data
.rodata.cf_socket_query .rodata.cf_socket_query.*[0-9] .rodata.hrrrandom
.rodata.ossl_statem_client_max_message_size .rodata.ossl_statem_client_process_message
.rodata.ossl_statem_client_read_transition ) *( .rodata.Curl_ssl_setup_x509_store.*str1.* ) *(
.rodata.EVP_PKEY_set1_encoded_public_key.str1.1 .rodata.ecx_get_params.str1.1
.rodata.ecx_set_params.str1.1 .rodata.evp_keymgmt_util_cache_keyinfo.str1.1
.rodata.key_to_params.str1.1 ) *:libcrypto-lib-curve25519.o(.rodata.cst16) *(
.rodata.EVP_PKEY_CTX_set_group_name.str1.1 .rodata.ecformats_default
.rodata.ecx_gen_set_params.str1.1 .rodata.k25519Precomp .rodata.nid_to_group
.rodata.tls_valid_group.str1.1 ) *( .rodata.ext_defs .rodata.mem_ctrl
.rodata.ossl_statem_client_construct_message .rodata.ossl_statem_client_write_transition
.rodata.ssl_cert_info .rodata.state_machine .rodata.tls_version_table
.rodata.tlsv1_2_client_method_data.10 .rodata.tlsv1_3_client_method_data.11 ) *(
.rodata.ALPN_SPEC_H11 .rodata.ALPN_SPEC_H11.*[0-9] .rodata.buffer_ctrl .rodata.methods_buffer
.rodata.minbits_table.0 .rodata.ossl_connect_step1.*str1.* .rodata.ssl3_ctrl ) *( .rodata.local_it.0
.rodata.mem_method .rodata.ossl_tls_record_method .rodata.rlayer_dispatch
.rodata.ssl_set_new_record_layer.str1.1 .rodata.tls_any_funcs .rodata.tls_set_options.str1.1 )
*:libssl-lib-s3_lib.o(.rodata.str1.1) *:libssl-lib-ssl_ciph.o(.rodata.str1.1) *( .rodata.CSWTCH
.rodata.CSWTCH.*[0-9] .rodata.EVP_PKEY_get_bits.str1.1 .rodata.OSSL_default_ciphersuites.str1.1
.rodata.SSL_CIPHER_description.str1.1 .rodata.SSL_CTX_ctrl .rodata.__func__.13 .rodata.__func__.7
.rodata.cipher_aliases .rodata.ssl_cipher_get_evp_cipher.str1.1
.rodata.ssl_create_cipher_list.str1.1 .rodata.tls12_sigalgs )
*:libcrypto-lib-p_lib.o(.rodata.str1.1) *:libssl-lib-t1_lib.o(.rodata.str1.1) *(
.rodata.TLSv1_2_enc_data .rodata.discover_provider_sigalgs.str1.1 .rodata.gid_cb.str1.1
.rodata.ln_objs .rodata.name2id_arr .rodata.ossl_ec_keymgmt_functions
.rodata.ossl_ed25519_keymgmt_functions .rodata.ossl_kdf_keymgmt_functions
.rodata.ossl_mac_legacy_keymgmt_functions .rodata.ossl_prov_cipher_load_from_params.str1.1
.rodata.ossl_rsapss_keymgmt_functions .rodata.ossl_x25519_keymgmt_functions .rodata.prefixes
.rodata.sigalg_lookup_tbl .rodata.sn_objs .rodata.ssl3_ctx_ctrl .rodata.ssl_load_groups.str1.1
.rodata.standard_name2type ) *:libdefault-lib-capabilities.o(.rodata.str1.1) *(
.rodata.add_provider_groups.str1.1 .rodata.default_mac_pkey_id .rodata.deflt_keyexch
.rodata.deflt_keymgmt .rodata.deflt_signature .rodata.discover_provider_groups.str1.1
.rodata.evp_keyexch_from_algorithm .rodata.evp_signature_from_algorithm .rodata.group_list
.rodata.keymgmt_from_algorithm .rodata.ossl_ecdh_keyexch_functions
.rodata.ossl_ecdsa_signature_functions .rodata.ossl_ed25519_signature_functions
.rodata.ossl_kdf_hkdf_keyexch_functions .rodata.ossl_kdf_tls1_prf_keyexch_functions
.rodata.ossl_mac_legacy_hmac_signature_functions .rodata.ossl_md5_functions
.rodata.ossl_nullmd_functions .rodata.ossl_prov_get_capabilities.str1.1
.rodata.ossl_rsa_keymgmt_functions .rodata.ossl_rsa_signature_functions
.rodata.ossl_sha256_functions .rodata.ossl_sha384_functions .rodata.ossl_sha512_functions
.rodata.ossl_x25519_keyexch_functions .rodata.param_group_list .rodata.ssl_load_ciphers.str1.1 ) *(
.rodata.EVP_CIPHER_get_type .rodata.TLS_client_method_data.12 .rodata.__func__.4
.rodata.cf_ssl_peer_init.*str1.* .rodata.cf_ssl_peer_key_add_path.*str1.* .rodata.deflt_digests
.rodata.evp_md_from_algorithm .rodata.evp_md_from_algorithm.str1.1
.rodata.inner_evp_generic_fetch.constprop.0.str1.1 .rodata.ossl_digest_default_get_params.str1.1
.rodata.ossl_lib_ctx_get_descriptor.str1.1 .rodata.ossl_sha1_functions
.rodata.ssl_cipher_table_cipher .rodata.ssl_cipher_table_mac .rodata.ssl_evp_cipher_fetch.str1.1 )
*( .rodata.Curl_multi_pollset .rodata.Curl_multi_pollset.*[0-9] .rodata.Curl_ossl_version.*str1.*
.rodata.OpenSSL_version .rodata.OpenSSL_version.str1.1 .rodata.cf_hc_connect
.rodata.cf_hc_connect.*[0-9] .rodata.inet_ntop4.*str1.* ) *( .rodata.Curl_protocol_http
.rodata.Curl_protocol_http.*[0-9] .rodata.Curl_ssl_filter_config_tmp_init.*str1.*
.rodata.Curl_touppermap .rodata.Curl_touppermap.*[0-9] .rodata.cf_dns_start.*str1.*
.rodata.curl_multi_perform.*str1.* .rodata.curl_url_get.*str1.* ) *(
.rodata.Curl_loadhostpairs.*str1.* .rodata.Curl_pgrsTimeWas .rodata.Curl_pgrsTimeWas.*[0-9]
.rodata.Curl_pretransfer .rodata.Curl_pretransfer.*[0-9] .rodata.curl_multi_perform
.rodata.curl_multi_perform.*[0-9] .rodata.hash_functions .rodata.hash_functions.*[0-9]
.rodata.setopt_cptr_ssl .rodata.setopt_cptr_ssl.*[0-9] .rodata.state_enter
.rodata.state_enter.*[0-9] ) *( .rodata.eapi_fn_props .rodata.eapi_fn_props.*[0-9]
.rodata.evp_rand_generate_locked.str1.1 .rodata.mapi_fn_props .rodata.mapi_fn_props.*[0-9]
.rodata.net_aim_handle.*str1.* .rodata.setopt_call .rodata.setopt_call.*[0-9]
.rodata.setopt_cptr_misc .rodata.setopt_cptr_misc.*[0-9] .rodata.setopt_long_bool
.rodata.setopt_long_bool.*[0-9] ) *:libcrypto-lib-aesni-x86_64.o(.rodata) *(
.rodata.EVP_RAND_get_state.str1.1 .rodata.aesni_ctr .rodata.df_key.2
.rodata.get_parent_reseed_count.str1.1 .rodata.ossl_drbg_get_ctx_params.str1.1
.rodata.ossl_drbg_get_ctx_params_no_lock.str1.1 .rodata.ossl_pers_string )
*:libdefault-lib-ciphercommon.o(.rodata.str1.1) *( .rodata.aesni_ecb
.rodata.chacha20_poly1305_get_ctx_params.str1.1 .rodata.chacha20_poly1305_known_gettable_ctx_params
.rodata.chacha20_poly1305_set_ctx_params.str1.1 .rodata.cipher_aead_known_gettable_ctx_params
.rodata.evp_cipher_cache_constants.str1.1 .rodata.null_get_ctx_params.str1.1
.rodata.null_known_gettable_ctx_params .rodata.ossl_aes128cbc_functions
.rodata.ossl_aes128gcm_functions .rodata.ossl_aes256cbc_functions .rodata.ossl_aes256ctr_functions
.rodata.ossl_aes256ecb_functions .rodata.ossl_aes256gcm_functions
.rodata.ossl_chacha20_ossl_poly1305_functions .rodata.ossl_cipher_generic_get_ctx_params.str1.1
.rodata.ossl_cipher_generic_get_params.str1.1 .rodata.ossl_cipher_generic_known_gettable_ctx_params
) *:libdefault-lib-drbg_ctr.o(.rodata.str1.1) *( .rodata.drbg_ctr_get_ctx_params.str1.1
.rodata.drbg_ctr_set_ctx_params_locked.str1.1 .rodata.evp_cipher_from_algorithm
.rodata.get_parent_strength.str1.1 .rodata.known_settable_ctx_params.1 .rodata.ossl_null_functions
.rodata.rand_new_drbg.str1.1 .rodata.seed_src_get_ctx_params.str1.1 ) *( .rodata.ctype_char_map
.rodata.evp_rand_from_algorithm .rodata.evp_set_parsed_default_properties.str1.1
.rodata.ossl_seed_src_functions ) *:libcrypto-lib-defltprov.o(.rodata.str1.1)
*:libcrypto-lib-provider_predefined.o(.rodata.str1.1) *( .rodata.CSWTCH.4 .rodata.core_dispatch_
.rodata.core_get_params.str1.1 .rodata.deflt_ciphers .rodata.deflt_dispatch_table
.rodata.deflt_rands .rodata.null_get_params.str1.1 .rodata.ossl_bio_prov_init_bio_method.str1.1
.rodata.ossl_drbg_ctr_functions .rodata.ossl_predefined_providers
.rodata.ossl_prov_bio_from_dispatch .rodata.ossl_prov_seeding_from_dispatch
.rodata.provider_activate ) *:libcrypto-lib-ec_ameth.o(.rodata.str1.1)
*:libcrypto-lib-ec_asn1.o(.rodata.str1.1) *:libcrypto-lib-ecx_meth.o(.rodata.str1.1)
*:libcrypto-lib-evp_fetch.o(.rodata) *( .rodata.OBJ_obj2txt.str1.1 .rodata._dopr
.rodata.doapr_outch.str1.1 .rodata.fmtint.str1.1 .rodata.ossl_eckey_asn1_meth
.rodata.ossl_ecx25519_asn1_meth .rodata.ossl_ecx448_asn1_meth .rodata.ossl_ed25519_asn1_meth
.rodata.ossl_ed448_asn1_meth .rodata.ossl_rsa_asn1_meths .rodata.ossl_rsa_pss_asn1_meth
.rodata.pkey_rsa_print.str1.1 .rodata.rand_get0_primary.str1.1 .rodata.rsa_pss_param_print.str1.1
.rodata.so ) *:libcrypto-lib-core_namemap.o(.rodata)
*:libcrypto-lib-property_parse.o(.rodata.str1.1) *( .rodata.__func__.0 .rodata.ossl_lib_ctx_get_data
.rodata.ossl_property_parse_init.str1.1 .rodata.predefined_names.0 .rodata.random_provider_fips_name
) *:libcrypto-lib-obj_dat.o(.rodata.str1.1) *( .rodata.Curl_ssl_openssl
.rodata.Curl_ssl_openssl.*[0-9] .rodata.nid_objs .rodata.ossl_init.*str1.* .rodata.sha256_md
.rodata.sha384_md .rodata.sha512_md ) *:inet_ntop.o(.rodata.str1.8) *:itoa-digits.o(.rodata.str1.32)
*:msort.o(.rodata.cst16) *:pthread_rwlock_init.o(.rodata.cst8) *:sysconf.o(.rodata)
*:files-hosts.o(.rodata.str1.1) *:files-service.o(.rodata.str1.1) *:getaddrinfo.o(.rodata)
*:getaddrinfo.o(.rodata.str1.1) *:inet_addr.o(.rodata.cst16) *:nss_files_fopen.o(.rodata.str1.1)
*:nss_module.o(.rodata) *:nss_module.o(.rodata.str1.1) *:nss_parse_line_result.o(.rodata.str1.1)
*:res_hconf.o(.rodata) *:res_init.o(.rodata.cst16) *:res_init.o(.rodata.cst4)
*:res_init.o(.rodata.cst8) *:res_init.o(.rodata.str1.1) *:strncase_l-avx2.o(.rodata.cst32)
*:strtol_l.o(.rodata) *.ltrans*(.rodata.cst2) *.ltrans*(.rodata.str1.1)
*:res_hconf.o(.rodata.str1.1) *:strcasecmp_l-avx2.o(.rodata.cst32) *application.o(.rodata.cst2)
*application.o(.rodata.str1.1) *( .rodata.Curl_scheme_https .rodata.Curl_scheme_https.*[0-9]
.rodata.__compound_literal .rodata.__compound_literal.*[0-9] .rodata.__compound_literal.394
.rodata.__compound_literal.394.*[0-9] .rodata.__compound_literal.502
.rodata.__compound_literal.502.*[0-9] .rodata.__compound_literal.534
.rodata.__compound_literal.534.*[0-9] .rodata.accounts .rodata.accounts.*[0-9]
.rodata.app_read_need.*str1.* .rodata.application .rodata.application.*[0-9] .rodata.aws_dynamodb
.rodata.aws_dynamodb.*[0-9] .rodata.aws_find_endpoint.*str1.* .rodata.aws_is_local.*str1.*
.rodata.aws_read_identity.*str1.* .rodata.bind_text.*str1.* .rodata.bus_feature
.rodata.bus_feature.*[0-9] .rodata.call_claim_is_true.*str1.* .rodata.catalogue
.rodata.catalogue.*[0-9] .rodata.currency_format .rodata.currency_format.*[0-9] .rodata.features
.rodata.features.*[0-9] .rodata.invalid_host_char .rodata.invalid_host_char.*[0-9]
.rodata.is_currency_code.*str1.* .rodata.mail_feature .rodata.mail_feature.*[0-9] .rodata.service
.rodata.service.*[0-9] .rodata.store .rodata.store.*[0-9] .rodata.stripe .rodata.stripe.*[0-9]
.rodata.take_stripe_event.*str1.* ) *:vfprintf-internal.o(.rodata) *( .rodata.Curl_scheme_http
.rodata.Curl_scheme_http.*[0-9] .rodata.Curl_tolowermap .rodata.Curl_tolowermap.*[0-9]
.rodata.async_thrdd_item_process.*str1.* .rodata.curl_url_get .rodata.curl_url_get.*[0-9]
.rodata.curlx_hexasciitable .rodata.curlx_hexasciitable.*[0-9] .rodata.formatf
.rodata.formatf.*[0-9] .rodata.four_letter_scheme .rodata.four_letter_scheme.*[0-9]
.rodata.ipv4_normalize.*str1.* .rodata.net_parse_url.*str1.* .rodata.parse .rodata.parse.*[0-9]
.rodata.parseurl_and_replace.*str1.* .rodata.signals .rodata.signals.*[0-9] )
*.ltrans*(.rodata.cst8) *:dl-load.o(.rodata.str1.1) *:fileops.o(.rodata) *:fileops.o(.rodata.str1.1)
*:libc-start.o(.rodata.str1.1) *:nss_action_parse.o(.rodata.cst16) *:nss_database.o(.rodata)
*:nss_database.o(.rodata.str1.1) *:varshift.o(.rodata) *application.o(.rodata.cst8) *(
.rodata.OPENSSL_cpuid_setup.str1.1 .rodata._sub_I_65535_0.0.*str1.* .rodata.runtime_run.*str1.* )
*:dl-load.o(.rodata) *:dl-support.o(.rodata.str1.1) *:dl-tunables.o(.rodata.str1.1)
*:libc-start.o(.rodata) *libc.a:*(.rodata.str1.*) *:memchr.o(.rodata*) *:memchr_*.o(.rodata*)
*:memcmp.o(.rodata*) *:memcmp_*.o(.rodata*) *:memmove.o(.rodata*) *:memmove_*.o(.rodata*)
*:memset.o(.rodata*) *:memset_*.o(.rodata*) *:strcasecmp_l.o(.rodata*) *:strcasecmp_l_*.o(.rodata*)
*:strchr.o(.rodata*) *:strchr_*.o(.rodata*) *:strchrnul.o(.rodata*) *:strchrnul_*.o(.rodata*)
*:strcmp.o(.rodata*) *:strcmp_*.o(.rodata*) *:strcpy.o(.rodata*) *:strcpy_*.o(.rodata*)
*:strlen.o(.rodata*) *:strlen_*.o(.rodata*) *:strncase_l.o(.rodata*) *:strncase_l_*.o(.rodata*)
*:strncmp.o(.rodata*) *:strncmp_*.o(.rodata*) *:strncpy.o(.rodata*) *:strncpy_*.o(.rodata*)
*:strnlen.o(.rodata*) *:strnlen_*.o(.rodata*) *:strrchr.o(.rodata*) *:strrchr_*.o(.rodata*)
*:strstr.o(.rodata*) *:strstr_*.o(.rodata*) *:memchr-avx512-un*.o(.rodata*)
*:memchr-avx512.o(.rodata*) *:memchr-evex-*.o(.rodata*) *:memchr-evex.o(.rodata*)
*:memcmp-avx512-un*.o(.rodata*) *:memcmp-avx512.o(.rodata*) *:memcmp-evex-*.o(.rodata*)
*:memcmp-evex.o(.rodata*) *:memmove-avx512-un*.o(.rodata*) *:memmove-avx512.o(.rodata*)
*:memmove-evex-*.o(.rodata*) *:memmove-evex.o(.rodata*) *:memset-avx512-un*.o(.rodata*)
*:memset-avx512.o(.rodata*) *:memset-evex-*.o(.rodata*) *:memset-evex.o(.rodata*)
*:strcasecmp_l-avx512-un*.o(.rodata*) *:strcasecmp_l-avx512.o(.rodata*)
*:strcasecmp_l-evex-*.o(.rodata*) *:strcasecmp_l-evex.o(.rodata*) *:strchr-avx512-un*.o(.rodata*)
*:strchr-avx512.o(.rodata*) *:strchr-evex-*.o(.rodata*) *:strchr-evex.o(.rodata*)
*:strchrnul-avx512-un*.o(.rodata*) *:strchrnul-avx512.o(.rodata*) *:strchrnul-evex-*.o(.rodata*)
*:strchrnul-evex.o(.rodata*) *:strcmp-avx512-un*.o(.rodata*) *:strcmp-avx512.o(.rodata*)
*:strcmp-evex-*.o(.rodata*) *:strcmp-evex.o(.rodata*) *:strcpy-avx512-un*.o(.rodata*)
*:strcpy-avx512.o(.rodata*) *:strcpy-evex-*.o(.rodata*) *:strcpy-evex.o(.rodata*)
*:strlen-avx512-un*.o(.rodata*) *:strlen-avx512.o(.rodata*) *:strlen-evex-*.o(.rodata*)
*:strlen-evex.o(.rodata*) *:strncase_l-avx512-un*.o(.rodata*) *:strncase_l-avx512.o(.rodata*)
*:strncase_l-evex-*.o(.rodata*) *:strncase_l-evex.o(.rodata*) *:strncmp-avx512-un*.o(.rodata*)
*:strncmp-avx512.o(.rodata*) *:strncmp-evex-*.o(.rodata*) *:strncmp-evex.o(.rodata*)
*:strncpy-avx512-un*.o(.rodata*) *:strncpy-avx512.o(.rodata*) *:strncpy-evex-*.o(.rodata*)
*:strncpy-evex.o(.rodata*) *:strnlen-avx512-un*.o(.rodata*) *:strnlen-avx512.o(.rodata*)
*:strnlen-evex-*.o(.rodata*) *:strnlen-evex.o(.rodata*) *:strrchr-avx512-un*.o(.rodata*)
*:strrchr-avx512.o(.rodata*) *:strrchr-evex-*.o(.rodata*) *:strrchr-evex.o(.rodata*)
*:strstr-avx512-un*.o(.rodata*) *:strstr-avx512.o(.rodata*) *:strstr-evex-*.o(.rodata*)
*:strstr-evex.o(.rodata*) *:memchr-avx*-rtm.o(.rodata*) *:memcmp-avx*-rtm.o(.rodata*)
*:memmove-avx*-rtm.o(.rodata*) *:memset-avx*-rtm.o(.rodata*) *:strcasecmp_l-avx*-rtm.o(.rodata*)
*:strchr-avx*-rtm.o(.rodata*) *:strchrnul-avx*-rtm.o(.rodata*) *:strcmp-avx*-rtm.o(.rodata*)
*:strcpy-avx*-rtm.o(.rodata*) *:strlen-avx*-rtm.o(.rodata*) *:strncase_l-avx*-rtm.o(.rodata*)
*:strncmp-avx*-rtm.o(.rodata*) *:strncpy-avx*-rtm.o(.rodata*) *:strnlen-avx*-rtm.o(.rodata*)
*:strrchr-avx*-rtm.o(.rodata*) *:strstr-avx*-rtm.o(.rodata*) *:C-ctype.o(.rodata)
runtime_usual_constants_end = .;
} } INSERT AFTER .gcc_except_table;
SECTIONS { .rodata.unicode : {*(.rodata.utf8proc_*)} } INSERT AFTER .rodata;
SECTIONS { .rodata.own : {*application.o(.rodata*) *.ltrans*(.rodata*)} } INSERT AFTER .gcc_except_table;
