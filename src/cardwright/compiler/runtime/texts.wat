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
