;; What compiled code calls: allocation, lists, texts, pauses and the collector.
;; memory.py describes the objects, and gives each {{NAME}} its number. The parameter $at is the
;; place in the script to blame for a fault.

(memory (export "memory") {PAGES} {PAGES})
(global $steps (mut i32) (i32.const 0))
;; 0 while running, 1 while calls are being put aside, 2 while they are being taken up again
(global $mode (mut i32) (i32.const 0))
(global $frames (mut i32) (i32.const 0))
(global $free (mut i32) (i32.const 0))

(func $fault (param $at i32) (param $cause i32)
  (i32.store (i32.const {FAULT_AT}) (local.get $at))
  (i32.store (i32.const {FAULT_CAUSE}) (local.get $cause))
  unreachable)

(func $fail (param $message i32) (param $at i32)
  (i32.store (i32.const {FAULT_A}) (local.get $message))
  (call $fault (local.get $at) (i32.const {FAILED})))

;; Bulk work costs a step for every 32 bytes. The next loop or call notices when none are left.
(func $charge (param $bytes i32) (param $at i32)
  (global.set $steps (i32.sub (global.get $steps) (i32.shr_u (local.get $bytes) (i32.const 5))))
  (if (i32.lt_s (global.get $steps) (i32.const 0))
    (then (call $fault (local.get $at) (i32.const {OUT_OF_STEPS})))))

(func $take_steps (param $at i32) (result i32)
  (i32.sub (i32.const {STEPS}) (global.get $steps))
  (global.set $steps (i32.const {STEPS})))

;; Objects

(func $allocate (param $bytes i32) (param $at i32) (result i32) (local $new i32)
  (local.set $new (i32.load (i32.const {TOP})))
  (local.set $bytes (i32.add (local.get $new) (local.get $bytes)))
  (if (i32.gt_u (local.get $bytes) (i32.const {HEAP_END}))
    (then (call $fault (local.get $at) (i32.const {OUT_OF_MEMORY})) unreachable))
  (i32.store (i32.const {TOP}) (local.get $bytes))
  (local.get $new))

(func $new (param $header i32) (param $at i32) (result i32) (local $new i32) (local $top i32)
  (local.set $new (i32.load (i32.const {TOP})))
  (local.set $top (i32.add (local.get $new)
    (i32.shl (i32.shr_u (local.get $header) (i32.const 11)) (i32.const 2))))
  (if (i32.gt_u (local.get $top) (i32.const {HEAP_END}))
    (then (call $fault (local.get $at) (i32.const {OUT_OF_MEMORY})) unreachable))
  (i32.store (i32.const {TOP}) (local.get $top))
  (i32.store (local.get $new) (local.get $header))
  (local.get $new))

(func $box (param $number f64) (param $at i32) (result i32) (local $box i32)
  (local.set $box (call $new (i32.const {BOX_HEADER}) (local.get $at)))
  (f64.store offset=4 (local.get $box) (local.get $number))
  (local.get $box))

;; Into the newest object only: it may write up to 15 bytes too many.
(func $fill (param $to i32) (param $from i32) (param $bytes i32) (param $at i32)
  (if (i32.gt_u (local.get $bytes) (i32.const 512))
    (then
      (call $charge (local.get $bytes) (local.get $at))
      (memory.copy (local.get $to) (local.get $from) (local.get $bytes))
      return))
  (local.set $bytes (i32.add (local.get $from) (local.get $bytes)))
  (loop $more
    (if (i32.lt_u (local.get $from) (local.get $bytes))
      (then
        (v128.store (local.get $to) (v128.load (local.get $from)))
        (local.set $to (i32.add (local.get $to) (i32.const 16)))
        (local.set $from (i32.add (local.get $from) (i32.const 16)))
        (br $more)))))

(func $shift (param $to i32) (param $from i32) (param $bytes i32) (param $at i32)
  (if (i32.or (i32.gt_u (local.get $bytes) (i32.const 64))
              (i32.lt_u (i32.sub (local.get $to) (local.get $from)) (local.get $bytes)))
    (then
      (call $charge (local.get $bytes) (local.get $at))
      (memory.copy (local.get $to) (local.get $from) (local.get $bytes))
      return))
  (local.set $bytes (i32.add (local.get $from) (local.get $bytes)))
  (loop $more
    (if (i32.lt_u (local.get $from) (local.get $bytes))
      (then
        (i32.store (local.get $to) (i32.load (local.get $from)))
        (local.set $to (i32.add (local.get $to) (i32.const 4)))
        (local.set $from (i32.add (local.get $from) (i32.const 4)))
        (br $more)))))

;; Lists

(func $list (param $header i32) (param $length i32) (param $room i32) (param $at i32) (result i32)
  (local $new i32) (local $top i32)
  (local.set $new (i32.load (i32.const {TOP})))
  (local.set $top (i32.add (i32.add (local.get $new) (i32.const 16))
    (i32.shl (local.get $room) (i32.const 2))))
  (if (i32.gt_u (local.get $top) (i32.const {HEAP_END}))
    (then (call $fault (local.get $at) (i32.const {OUT_OF_MEMORY})) unreachable))
  (i32.store (i32.const {TOP}) (local.get $top))
  (i32.store (local.get $new) (local.get $header))
  (i32.store offset=4 (local.get $new) (i32.add (local.get $new) (i32.const 16)))
  (i32.store offset=8 (local.get $new) (local.get $length))
  (i32.store offset=12 (local.get $new) (local.get $room))
  (local.get $new))

(func $address (param $list i32) (param $index i32) (result i32)
  (i32.add (i32.load offset=4 (local.get $list)) (i32.shl (local.get $index) (i32.const 2))))

(func $reserve (param $list i32) (param $needed i32) (param $at i32) (local $items i32)
  (if (i32.lt_u (local.get $list) (i32.const {STATE}))
    (then (call $fault (local.get $at) (i32.const {FIXED}))))
  (if (i32.le_u (local.get $needed) (i32.load offset=12 (local.get $list))) (then return))
  (if (i32.gt_u (local.get $needed) (i32.const {LIST_ITEMS}))
    (then (call $fault (local.get $at) (i32.const {LIST_FULL}))))
  (local.set $needed (i32.add (i32.shl (local.get $needed) (i32.const 1)) (i32.const 2)))
  (if (i32.gt_u (local.get $needed) (i32.const {LIST_ITEMS}))
    (then (local.set $needed (i32.const {LIST_ITEMS}))))
  (local.set $items (call $allocate (i32.shl (local.get $needed) (i32.const 2)) (local.get $at)))
  (call $fill (local.get $items) (i32.load offset=4 (local.get $list))
    (i32.shl (i32.load offset=8 (local.get $list)) (i32.const 2)) (local.get $at))
  (i32.store offset=4 (local.get $list) (local.get $items))
  (i32.store offset=12 (local.get $list) (local.get $needed)))

;; A fixed list has no room, so $reserve refuses it.
(func $append (param $list i32) (param $item i32) (param $at i32) (local $length i32)
  (local.set $length (i32.load offset=8 (local.get $list)))
  (if (i32.ge_u (local.get $length) (i32.load offset=12 (local.get $list)))
    (then (return_call $append_with_room (local.get $list) (local.get $item) (local.get $at))))
  (i32.store
    (i32.add (i32.load offset=4 (local.get $list)) (i32.shl (local.get $length) (i32.const 2)))
    (local.get $item))
  (i32.store offset=8 (local.get $list) (i32.add (local.get $length) (i32.const 1))))

(func $append_with_room (param $list i32) (param $item i32) (param $at i32)
  (call $reserve (local.get $list) (i32.add (i32.load offset=8 (local.get $list)) (i32.const 1))
    (local.get $at))
  (call $append (local.get $list) (local.get $item) (local.get $at)))

(func $extend (param $list i32) (param $more i32) (param $at i32) (local $length i32) (local $all i32)
  (local.set $length (i32.load offset=8 (local.get $list)))
  (local.set $all (i32.add (local.get $length) (i32.load offset=8 (local.get $more))))
  (call $reserve (local.get $list) (local.get $all) (local.get $at))
  (call $shift (call $address (local.get $list) (local.get $length))
    (i32.load offset=4 (local.get $more))
    (i32.shl (i32.load offset=8 (local.get $more)) (i32.const 2)) (local.get $at))
  (i32.store offset=8 (local.get $list) (local.get $all)))

(func $join (param $a i32) (param $b i32) (param $at i32) (result i32) (local $new i32) (local $n i32)
  (local.set $n (i32.add (i32.load offset=8 (local.get $a)) (i32.load offset=8 (local.get $b))))
  (if (i32.gt_u (local.get $n) (i32.const {LIST_ITEMS}))
    (then (call $fault (local.get $at) (i32.const {LIST_FULL})) unreachable))
  (local.set $new (call $list (i32.load (local.get $a)) (local.get $n) (local.get $n) (local.get $at)))
  (local.set $n (i32.shl (i32.load offset=8 (local.get $a)) (i32.const 2)))
  (call $fill (i32.add (local.get $new) (i32.const 16)) (i32.load offset=4 (local.get $a))
    (local.get $n) (local.get $at))
  (call $fill (i32.add (i32.add (local.get $new) (i32.const 16)) (local.get $n))
    (i32.load offset=4 (local.get $b))
    (i32.shl (i32.load offset=8 (local.get $b)) (i32.const 2)) (local.get $at))
  (local.get $new))

;; A slice's limit as a place from 0 to the length.
(func $clamp (param $index i32) (param $length i32) (result i32)
  (if (i32.lt_s (local.get $index) (i32.const 0))
    (then
      (local.set $index (i32.add (local.get $index) (local.get $length)))
      (return (select (local.get $index) (i32.const 0) (i32.gt_s (local.get $index) (i32.const 0))))))
  (select (local.get $index) (local.get $length) (i32.lt_s (local.get $index) (local.get $length))))

(func $slice (param $list i32) (param $start i32) (param $stop i32) (param $at i32) (result i32)
  (local $new i32) (local $n i32)
  (local.set $n (i32.load offset=8 (local.get $list)))
  (if (i32.or (local.get $start) (i32.lt_s (local.get $stop) (local.get $n)))
    (then
      (local.set $start (call $clamp (local.get $start) (local.get $n)))
      (local.set $n (i32.sub (call $clamp (local.get $stop) (local.get $n)) (local.get $start)))
      (local.set $n (select (local.get $n) (i32.const 0) (i32.gt_s (local.get $n) (i32.const 0))))))
  (local.set $new (call $list (i32.load (local.get $list)) (local.get $n) (local.get $n) (local.get $at)))
  (call $fill (i32.add (local.get $new) (i32.const 16))
    (i32.add (i32.load offset=4 (local.get $list)) (i32.shl (local.get $start) (i32.const 2)))
    (i32.shl (local.get $n) (i32.const 2)) (local.get $at))
  (local.get $new))

(func $delete (param $list i32) (param $start i32) (param $stop i32) (param $at i32) (local $n i32)
  (if (i32.lt_u (local.get $list) (i32.const {STATE}))
    (then (call $fault (local.get $at) (i32.const {FIXED})) unreachable))
  (local.set $n (i32.load offset=8 (local.get $list)))
  (if (i32.or (i32.gt_u (local.get $start) (local.get $n)) (i32.gt_u (local.get $stop) (local.get $n)))
    (then
      (local.set $start (call $clamp (local.get $start) (local.get $n)))
      (local.set $stop (call $clamp (local.get $stop) (local.get $n)))))
  (if (i32.le_s (local.get $stop) (local.get $start)) (then return))
  (local.set $n (i32.sub (local.get $n) (local.get $stop)))
  (i32.store offset=8 (local.get $list) (i32.add (local.get $start) (local.get $n)))
  (if (local.get $n)
    (then (call $shift
      (i32.add (i32.load offset=4 (local.get $list)) (i32.shl (local.get $start) (i32.const 2)))
      (i32.add (i32.load offset=4 (local.get $list)) (i32.shl (local.get $stop) (i32.const 2)))
      (i32.shl (local.get $n) (i32.const 2)) (local.get $at)))))

(func $insert (param $list i32) (param $index i32) (param $item i32) (param $at i32) (local $n i32)
  (local.set $n (i32.load offset=8 (local.get $list)))
  (local.set $index (call $clamp (local.get $index) (local.get $n)))
  (call $append (local.get $list) (local.get $item) (local.get $at))
  (local.set $list (call $address (local.get $list) (local.get $index)))
  (call $shift (i32.add (local.get $list) (i32.const 4)) (local.get $list)
    (i32.shl (i32.sub (local.get $n) (local.get $index)) (i32.const 2)) (local.get $at))
  (i32.store (local.get $list) (local.get $item)))

(func $find (param $list i32) (param $item i32) (param $at i32) (result i32)
  (local $index i32) (local $n i32)
  (local.set $n (i32.load offset=8 (local.get $list)))
  (local.set $list (i32.load offset=4 (local.get $list)))
  (block $done
    (loop $more
      (br_if $done (i32.ge_u (local.get $index) (local.get $n)))
      (br_if $done (i32.eq (local.get $item)
        (i32.load (i32.add (local.get $list) (i32.shl (local.get $index) (i32.const 2))))))
      (local.set $index (i32.add (local.get $index) (i32.const 1)))
      (br $more)))
  (if (i32.gt_u (local.get $index) (i32.const 128))
    (then (call $charge (i32.shl (local.get $index) (i32.const 2)) (local.get $at))))
  (select (local.get $index) (i32.const -1) (i32.lt_u (local.get $index) (local.get $n))))

;; Texts

(func $text (param $bytes i32) (param $at i32) (result i32) (local $new i32) (local $words i32)
  (if (i32.gt_u (local.get $bytes) (i32.const {TEXT_BYTES}))
    (then (call $fault (local.get $at) (i32.const {TEXT_FULL}))))
  (call $charge (local.get $bytes) (local.get $at))
  (local.set $words (i32.shr_u (i32.add (local.get $bytes) (i32.const 11)) (i32.const 2)))
  (local.set $new
    (call $new (i32.or (i32.shl (local.get $words) (i32.const 11)) (i32.const 1)) (local.get $at)))
  ;; With its padding at zero, equal states are equal bytes.
  (i32.store (i32.sub (i32.load (i32.const {TOP})) (i32.const 4)) (i32.const 0))
  (i32.store offset=4 (local.get $new) (local.get $bytes))
  (local.get $new))

;; Copy a text's bytes, and give the address after them.
(func $write (param $to i32) (param $text i32) (result i32)
  (if (i32.load offset=4 (local.get $text))
    (then (memory.copy (local.get $to) (i32.add (local.get $text) (i32.const 8))
      (i32.load offset=4 (local.get $text)))))
  (i32.add (local.get $to) (i32.load offset=4 (local.get $text))))

(func $concat (param $a i32) (param $b i32) (param $at i32) (result i32) (local $new i32)
  (local.set $new (call $text
    (i32.add (i32.load offset=4 (local.get $a)) (i32.load offset=4 (local.get $b))) (local.get $at)))
  (drop (call $write (call $write (i32.add (local.get $new) (i32.const 8)) (local.get $a)) (local.get $b)))
  (local.get $new))

(func $join_texts (param $between i32) (param $list i32) (param $at i32) (result i32)
  (local $index i32) (local $n i32) (local $bytes i32) (local $new i32) (local $to i32)
  (local.set $n (i32.load offset=8 (local.get $list)))
  (if (i32.eqz (local.get $n)) (then (return (call $text (i32.const 0) (local.get $at)))))
  (call $charge (i32.shl (local.get $n) (i32.const 5)) (local.get $at))
  (local.set $bytes (i32.sub (i32.const 0) (i32.load offset=4 (local.get $between))))
  (loop $count
    (local.set $bytes (i32.add (i32.add (local.get $bytes) (i32.load offset=4 (local.get $between)))
      (i32.load offset=4 (i32.load (call $address (local.get $list) (local.get $index))))))
    (local.set $index (i32.add (local.get $index) (i32.const 1)))
    (br_if $count (i32.and (i32.lt_u (local.get $index) (local.get $n))
      (i32.le_u (local.get $bytes) (i32.const {TEXT_BYTES})))))
  (local.set $new (call $text (local.get $bytes) (local.get $at)))
  (local.set $to (i32.add (local.get $new) (i32.const 8)))
  (local.set $index (i32.const 0))
  (loop $copy
    (if (local.get $index) (then (local.set $to (call $write (local.get $to) (local.get $between)))))
    (local.set $to
      (call $write (local.get $to) (i32.load (call $address (local.get $list) (local.get $index)))))
    (local.set $index (i32.add (local.get $index) (i32.const 1)))
    (br_if $copy (i32.lt_u (local.get $index) (local.get $n))))
  (local.get $new))

(func $byte_count (param $text i32) (param $at i32) (result i32) (i32.load offset=4 (local.get $text)))

(func $byte_at (param $text i32) (param $index i32) (param $at i32) (result i32)
  (i32.load8_u offset=8 (i32.add (local.get $text) (local.get $index))))

(func $bytes_between (param $text i32) (param $start i32) (param $stop i32) (param $at i32) (result i32)
  (local $new i32)
  (local.set $stop (i32.sub (local.get $stop) (local.get $start)))
  (local.set $new (call $text (local.get $stop) (local.get $at)))
  (memory.copy (i32.add (local.get $new) (i32.const 8))
    (i32.add (i32.add (local.get $text) (i32.const 8)) (local.get $start)) (local.get $stop))
  (local.get $new))

;; Below, at or above 0. UTF-8 sorts as code points do.
(func $compare_texts (param $a i32) (param $b i32) (param $at i32) (result i32)
  (local $index i32) (local $n i32) (local $order i32) (local $longer i32)
  (local.set $longer (i32.sub (i32.load offset=4 (local.get $a)) (i32.load offset=4 (local.get $b))))
  (local.set $n (i32.load offset=4
    (select (local.get $b) (local.get $a) (i32.gt_s (local.get $longer) (i32.const 0)))))
  (block $done
    (loop $more
      (br_if $done (i32.ge_u (local.get $index) (local.get $n)))
      (local.set $order (i32.sub
        (i32.load8_u offset=8 (i32.add (local.get $a) (local.get $index)))
        (i32.load8_u offset=8 (i32.add (local.get $b) (local.get $index)))))
      (local.set $index (i32.add (local.get $index) (i32.const 1)))
      (br_if $more (i32.eqz (local.get $order)))))
  (if (i32.gt_u (local.get $index) (i32.const 64))
    (then (call $charge (i32.shl (local.get $index) (i32.const 2)) (local.get $at))))
  (select (local.get $order) (local.get $longer) (local.get $order)))

(func $digits (param $number i32) (param $at i32) (result i32)
  (local $rest i32) (local $n i32) (local $new i32)
  (local.set $n (i32.lt_s (local.get $number) (i32.const 0)))
  (if (local.get $n) (then (local.set $number (i32.sub (i32.const 0) (local.get $number)))))
  (local.set $rest (local.get $number))
  (loop $count
    (local.set $n (i32.add (local.get $n) (i32.const 1)))
    (br_if $count (local.tee $rest (i32.div_u (local.get $rest) (i32.const 10)))))
  (local.set $new (call $text (local.get $n) (local.get $at)))
  (i32.store8 offset=8 (local.get $new) (i32.const 45))
  (loop $write
    (local.set $n (i32.sub (local.get $n) (i32.const 1)))
    (i32.store8 offset=8 (i32.add (local.get $new) (local.get $n))
      (i32.add (i32.const 48) (i32.rem_u (local.get $number) (i32.const 10))))
    (br_if $write (local.tee $number (i32.div_u (local.get $number) (i32.const 10)))))
  (local.get $new))

;; Chance, input and output

(func $mixed (param $x i64) (result i64)
  (local.set $x (i64.mul (i64.xor (local.get $x) (i64.shr_u (local.get $x) (i64.const 30)))
    (i64.const 0xBF58476D1CE4E5B9)))
  (local.set $x (i64.mul (i64.xor (local.get $x) (i64.shr_u (local.get $x) (i64.const 27)))
    (i64.const 0x94D049BB133111EB)))
  (i64.xor (local.get $x) (i64.shr_u (local.get $x) (i64.const 31))))

(func $random_below (param $high i32) (param $low i32) (param $count i32) (param $bound i32)
  (param $at i32) (result i32) (local $x i64)
  (local.set $x (call $mixed (i64.or (i64.shl (i64.extend_i32_u (local.get $high)) (i64.const 32))
    (i64.extend_i32_u (local.get $low)))))
  (local.set $x (call $mixed (i64.add (local.get $x)
    (i64.mul (i64.add (i64.extend_i32_u (local.get $count)) (i64.const 1))
      (i64.const 0x9E3779B97F4A7C15)))))
  (i32.wrap_i64 (i64.shr_u
    (i64.mul (i64.shr_u (local.get $x) (i64.const 32)) (i64.extend_i32_u (local.get $bound)))
    (i64.const 32))))

(func $read_input (param $index i32) (param $at i32) (result i32)
  (if (i32.ge_u (local.get $index) (i32.load (i32.const {INPUT_COUNT})))
    (then (call $fault (local.get $at) (i32.const {NO_INPUT})) unreachable))
  (i32.load offset={INPUT} (i32.shl (local.get $index) (i32.const 2))))

(func $write_output (param $number i32) (param $at i32) (local $n i32)
  (local.set $n (i32.load (i32.const {OUTPUT_COUNT})))
  (if (i32.ge_u (local.get $n) (i32.const {NUMBERS}))
    (then (call $fault (local.get $at) (i32.const {OUTPUT_FULL})) unreachable))
  (i32.store offset={OUTPUT} (i32.shl (local.get $n) (i32.const 2)) (local.get $number))
  (i32.store (i32.const {OUTPUT_COUNT}) (i32.add (local.get $n) (i32.const 1))))

;; Pauses. A frame's first field is the frame of the call that it was making.

(func $pause (param $d i32)
  (global.set $mode (i32.eqz (global.get $mode)))
  (global.set $frames (i32.const 0)))

(func $new_frame (param $header i32) (result i32) (local $new i32)
  (local.set $new (call $new (local.get $header) (i32.const 0)))
  (i32.store offset=4 (local.get $new) (global.get $frames))
  (global.set $frames (local.get $new))
  (local.get $new))

;; Gives the function to call again.
(func $rewind (param $at i32) (result i32)
  (global.set $frames (i32.load (i32.const {PAUSED})))
  (if (i32.eqz (global.get $frames)) (then (call $fault (local.get $at) (i32.const {NOT_PAUSED}))))
  (i32.store (i32.const {PAUSED}) (i32.const 0))
  (global.set $mode (i32.const 2))
  (i32.load (i32.const {RUNNING})))

;; After `run` or `resume`: whether it paused.
(func $put_aside (param $function i32) (result i32)
  (i32.store (i32.const {PAUSED}) (select (global.get $frames) (i32.const 0) (global.get $mode)))
  (i32.store (i32.const {RUNNING}) (local.get $function))
  (global.get $mode)
  (global.set $mode (i32.const 0)))

;; The collector copies to the to-space and back, so it points to where objects will then be.

(func $forward (param $slot i32) (local $old i32) (local $header i32) (local $bytes i32) (local $new i32)
  (local.set $old (i32.load (local.get $slot)))
  (if (i32.lt_u (local.get $old) (i32.const {STATE})) (then return))
  (local.set $header (i32.load (local.get $old)))
  (if (i32.eqz (i32.and (local.get $header) (i32.const 1)))
    (then (i32.store (local.get $slot) (local.get $header)) return))
  (local.set $new (i32.sub (global.get $free) (i32.const {HEAP_BYTES})))
  (if (i32.ge_u (i32.and (local.get $header) (i32.const 2046)) (i32.const {TWICE_NUMBER_LIST}))
    (then
      (local.set $bytes (i32.shl (i32.load offset=8 (local.get $old)) (i32.const 2)))
      (i32.store (global.get $free) (local.get $header))
      (i32.store offset=4 (global.get $free) (i32.add (local.get $new) (i32.const 16)))
      (i32.store offset=8 (global.get $free) (i32.load offset=8 (local.get $old)))
      (i32.store offset=12 (global.get $free) (i32.load offset=8 (local.get $old)))
      (global.set $free (i32.add (global.get $free) (i32.const 16)))
      (local.set $header (i32.load offset=4 (local.get $old))))
    (else
      (local.set $bytes (i32.shl (i32.shr_u (local.get $header) (i32.const 11)) (i32.const 2)))
      (local.set $header (local.get $old))))
  (call $fill (global.get $free) (local.get $header) (local.get $bytes) (i32.const 0))
  (global.set $free (i32.add (global.get $free) (local.get $bytes)))
  (i32.store (local.get $old) (local.get $new))
  (i32.store (local.get $slot) (local.get $new)))

(func $collect (param $at i32)
  (local $scan i32) (local $slot i32) (local $last i32) (local $count i32) (local $steps i32)
  (local.set $steps (global.get $steps))
  (global.set $steps (i32.const {STEPS}))
  (global.set $free (local.tee $scan (i32.const {TO_HEAP})))
  (call $forward (i32.const {PAUSED}))
  (call $forward_variables)
  (block $done
    (loop $objects
      (br_if $done (i32.ge_u (local.get $scan) (global.get $free)))
      (local.set $count (i32.and (i32.shr_u (i32.load (local.get $scan)) (i32.const 1)) (i32.const 1023)))
      (if (i32.ge_u (local.get $count) (i32.const {NUMBER_LIST}))
        (then
          (local.set $slot (i32.add (local.get $scan) (i32.const 16)))
          (local.set $scan
            (i32.add (local.get $slot) (i32.shl (i32.load offset=8 (local.get $scan)) (i32.const 2))))
          (local.set $last (select (local.get $scan) (local.get $slot)
            (i32.eq (local.get $count) (i32.const {POINTER_LIST})))))
        (else
          (local.set $slot (i32.add (local.get $scan) (i32.const 4)))
          (local.set $last (i32.add (local.get $slot) (i32.shl (local.get $count) (i32.const 2))))
          (local.set $scan (i32.add (local.get $scan)
            (i32.shl (i32.shr_u (i32.load (local.get $scan)) (i32.const 11)) (i32.const 2))))))
      (loop $slots
        (br_if $objects (i32.ge_u (local.get $slot) (local.get $last)))
        (call $forward (local.get $slot))
        (local.set $slot (i32.add (local.get $slot) (i32.const 4)))
        (br $slots))))
  (local.set $count (i32.sub (global.get $free) (i32.const {TO_HEAP})))
  (memory.copy (i32.const {HEAP}) (i32.const {TO_HEAP}) (local.get $count))
  (call $tidied (local.get $count))
  (global.set $steps (local.get $steps)))

(func $tidied (param $live i32) (local $due i32)
  (i32.store (i32.const {TOP}) (i32.add (i32.const {HEAP}) (local.get $live)))
  ;; Twice what lives and a margin, but no further than half of the way to the heap's end.
  (local.set $due (i32.add (i32.shl (local.get $live) (i32.const 1)) (i32.const {UNTIDY_BYTES})))
  (local.set $live (i32.shr_u (i32.add (local.get $live) (i32.const {HEAP_BYTES})) (i32.const 1)))
  (i32.store (i32.const {UNTIDY}) (i32.add (i32.const {HEAP})
    (select (local.get $due) (local.get $live) (i32.lt_u (local.get $due) (local.get $live))))))

(func $memory_is_untidy (param $at i32) (result i32)
  (i32.gt_u (i32.load (i32.const {TOP})) (i32.load (i32.const {UNTIDY}))))

(func $restart (param $at i32)
  (memory.fill (i32.const {STATE}) (i32.const 0) (i32.sub (i32.const {HEAP}) (i32.const {STATE})))
  (memory.fill (i32.const {STARTED}) (i32.const 0) (i32.const {VARIABLE_COUNT}))
  (call $tidied (i32.const 0))
  (call $start_variables (i32.and (local.get $at) (i32.const {DEPTH_MASK}))))
