// Built by clients/inspector/build.sh. Others' code within: see licenses.txt.
function jo(n,e){return n!==null&&typeof n=="object"&&"$typeName"in n&&typeof n.$typeName=="string"?e===void 0?!0:e.typeName===n.$typeName:!1}var W;(function(n){n[n.DOUBLE=1]="DOUBLE",n[n.FLOAT=2]="FLOAT",n[n.INT64=3]="INT64",n[n.UINT64=4]="UINT64",n[n.INT32=5]="INT32",n[n.FIXED64=6]="FIXED64",n[n.FIXED32=7]="FIXED32",n[n.BOOL=8]="BOOL",n[n.STRING=9]="STRING",n[n.BYTES=12]="BYTES",n[n.UINT32=13]="UINT32",n[n.SFIXED32=15]="SFIXED32",n[n.SFIXED64=16]="SFIXED64",n[n.SINT32=17]="SINT32",n[n.SINT64=18]="SINT64"})(W||(W={}));function tg(){let n=0,e=0;for(let i=0;i<28;i+=7){let s=this.buf[this.pos++];if(n|=(s&127)<<i,(s&128)==0)return this.assertBounds(),[n,e]}let t=this.buf[this.pos++];if(n|=(t&15)<<28,e=(t&112)>>4,(t&128)==0)return this.assertBounds(),[n,e];for(let i=3;i<=31;i+=7){let s=this.buf[this.pos++];if(e|=(s&127)<<i,(s&128)==0)return this.assertBounds(),[n,e]}throw new Error("invalid varint")}function Nl(n,e,t){
for(let r=0;r<28;r=r+7){let o=n>>>r,a=!(!(o>>>7)&&e==0),l=(a?o|128:o)&255;if(t.push(l),!a)return}let i=n>>>28&15|(e&7)<<4,s=e>>3!=0;if(t.push((s?i|128:i)&255),!!s){for(let r=3;r<31;r=r+7){let o=e>>>r,a=!!(o>>>7),l=(a?o|128:o)&255;if(t.push(l),!a)return}t.push(e>>>31&1)}}var Cl=4294967296;function nd(n){let e=n[0]==="-";e&&(n=n.slice(1));let t=1e6,i=0,s=0;function r(o,a){let l=Number(n.slice(o,a));
s*=t,i=i*t+l,i>=Cl&&(s=s+(i/Cl|0),i=i%Cl)}return r(-24,-18),r(-18,-12),r(-12,-6),r(-6),e?ig(i,s):sd(i,s)}function ng(n,e){let t=sd(n,e),i=t.hi&2147483648;i&&(t=ig(t.lo,t.hi));let s=id(t.lo,t.hi);return i?"-"+s:s}function id(n,e){if({lo:n,hi:e}=Nb(n,e),e<=2097151)return String(Cl*e+n);let t=n&16777215,i=(n>>>24|e<<8)&16777215,s=e>>16&65535,r=t+i*6777216+s*6710656,o=i+s*8147497,a=s*2,l=1e7;return r>=
l&&(o+=Math.floor(r/l),r%=l),o>=l&&(a+=Math.floor(o/l),o%=l),a.toString()+eg(o)+eg(r)}function Nb(n,e){return{lo:n>>>0,hi:e>>>0}}function sd(n,e){return{lo:n|0,hi:e|0}}function ig(n,e){return e=~e,n?n=~n+1:e+=1,sd(n,e)}var eg=n=>{let e=String(n);return"0000000".slice(e.length)+e};function rd(n,e){if(n>=0){for(;n>127;)e.push(n&127|128),n=n>>>7;e.push(n)}else{for(let t=0;t<9;t++)e.push(n&127|128),n=
n>>7;e.push(1)}}function sg(){let n=this.buf[this.pos++],e=n&127;if((n&128)==0)return this.assertBounds(),e;if(n=this.buf[this.pos++],e|=(n&127)<<7,(n&128)==0)return this.assertBounds(),e;if(n=this.buf[this.pos++],e|=(n&127)<<14,(n&128)==0)return this.assertBounds(),e;if(n=this.buf[this.pos++],e|=(n&127)<<21,(n&128)==0)return this.assertBounds(),e;n=this.buf[this.pos++],e|=(n&15)<<28;for(let t=5;(n&
128)!==0&&t<10;t++)n=this.buf[this.pos++];if((n&128)!=0)throw new Error("invalid varint");return this.assertBounds(),e>>>0}var gt=Pb();function Pb(){let n=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof n.getBigInt64=="function"&&typeof n.getBigUint64=="function"&&typeof n.setBigInt64=="function"&&typeof n.setBigUint64=="function"&&(typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let t=BigInt("-9223372036854775808"),i=BigInt("9223372036854775807"),s=BigInt(
"0"),r=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(o){let a=typeof o=="bigint"?o:BigInt(o);if(a>i||a<t)throw new Error(`invalid int64: ${o}`);return a},uParse(o){let a=typeof o=="bigint"?o:BigInt(o);if(a>r||a<s)throw new Error(`invalid uint64: ${o}`);return a},enc(o){return n.setBigInt64(0,this.parse(o),!0),{lo:n.getInt32(0,!0),hi:n.getInt32(4,!0)}},uEnc(o){return n.setBigInt64(
0,this.uParse(o),!0),{lo:n.getInt32(0,!0),hi:n.getInt32(4,!0)}},dec(o,a){return n.setInt32(0,o,!0),n.setInt32(4,a,!0),n.getBigInt64(0,!0)},uDec(o,a){return n.setInt32(0,o,!0),n.setInt32(4,a,!0),n.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(t){return typeof t!="string"&&(t=t.toString()),rg(t),t},uParse(t){return typeof t!="string"&&(t=t.toString()),og(t),t},enc(t){return typeof t!="stri\
ng"&&(t=t.toString()),rg(t),nd(t)},uEnc(t){return typeof t!="string"&&(t=t.toString()),og(t),nd(t)},dec(t,i){return ng(t,i)},uDec(t,i){return id(t,i)}}}function rg(n){if(!/^-?[0-9]+$/.test(n))throw new Error("invalid int64: "+n)}function og(n){if(!/^[0-9]+$/.test(n))throw new Error("invalid uint64: "+n)}function Vr(n,e,t){if(e===t)return!0;if(n==W.BYTES){if(!(e instanceof Uint8Array)||!(t instanceof Uint8Array)||e.length!==t.length)return!1;for(let i=0;i<e.length;i++)if(e[i]!==t[i])return!1;return!0}switch(n){case W.UINT64:case W.FIXED64:case W.INT64:case W.SFIXED64:case W.SINT64:return e==t}return!1}function fi(n,e){switch(n){case W.STRING:return"";case W.BOOL:return!1;case W.DOUBLE:case W.FLOAT:
return 0;case W.INT64:case W.UINT64:case W.SFIXED64:case W.FIXED64:case W.SINT64:return e?"0":gt.zero;case W.BYTES:return new Uint8Array(0);default:return 0}}function ag(n,e){switch(n){case W.BOOL:return e===!1;case W.STRING:return e==="";case W.BYTES:return e instanceof Uint8Array&&!e.byteLength;default:return e==0}}var lg=2,pi=Symbol.for("reflect unsafe local");function Pl(n,e){let t=n[e.localName].case;return t===void 0?t:e.fields.find(i=>i.localName===t)}function cg(n,e){let t=e.localName;if(e.oneof)return n[e.oneof.localName].case===t;if(e.presence!=lg)return n[t]!==void 0&&Object.prototype.hasOwnProperty.call(n,t);switch(e.fieldKind){case"list":return n[t].length>0;case"map":return Object.keys(n[t]).length>
0;case"scalar":return!ag(e.scalar,n[t]);case"enum":return n[t]!==e.enum.values[0].number}throw new Error("message field with implicit presence")}function tr(n,e){return Object.prototype.hasOwnProperty.call(n,e)&&n[e]!==void 0}function Ll(n,e){if(e.oneof){let t=n[e.oneof.localName];return t.case===e.localName?t.value:void 0}return n[e.localName]}function Dl(n,e,t){e.oneof?n[e.oneof.localName]={case:e.
localName,value:t}:n[e.localName]=t}function ug(n,e){let t=e.localName;if(e.oneof){let i=e.oneof.localName;n[i].case===t&&(n[i]={case:void 0})}else if(e.presence!=lg)delete n[t];else switch(e.fieldKind){case"map":n[t]={};break;case"list":n[t]=[];break;case"enum":n[t]=e.enum.values[0].number;break;case"scalar":n[t]=fi(e.scalar,e.longAsString);break}}function Ni(n){return n!==null&&typeof n=="object"&&!Array.isArray(n)}function Qo(n,e){var t,i,s,r;if(Ni(n)&&pi in n&&"add"in n&&"field"in n&&typeof n.field=="function"){if(e!==void 0){let o=e,a=n.field();return o.listKind==a.listKind&&o.scalar===a.scalar&&((t=o.message)===null||t===void 0?void 0:t.typeName)===((i=a.message)===null||i===void 0?void 0:i.typeName)&&((s=o.enum)===null||s===void 0?void 0:s.typeName)===((r=a.enum)===null||r===void 0?void 0:r.typeName)}return!0}
return!1}function $o(n,e){var t,i,s,r;if(Ni(n)&&pi in n&&"has"in n&&"field"in n&&typeof n.field=="function"){if(e!==void 0){let o=e,a=n.field();return o.mapKey===a.mapKey&&o.mapKind==a.mapKind&&o.scalar===a.scalar&&((t=o.message)===null||t===void 0?void 0:t.typeName)===((i=a.message)===null||i===void 0?void 0:i.typeName)&&((s=o.enum)===null||s===void 0?void 0:s.typeName)===((r=a.enum)===null||r===
void 0?void 0:r.typeName)}return!0}return!1}function ea(n,e){return Ni(n)&&pi in n&&"desc"in n&&Ni(n.desc)&&n.desc.kind==="message"&&(e===void 0||n.desc.typeName==e.typeName)}function hg(n){return dg(n.$typeName)}function kr(n){let e=n.fields[0];return dg(n.typeName)&&e!==void 0&&e.fieldKind=="scalar"&&e.name=="value"&&e.number==1}function dg(n){return n.startsWith("google.protobuf.")&&["DoubleValue","FloatValue","Int64Value","UInt64Value","Int32Value","UInt32Value","BoolValue","StringValue","BytesValue"].includes(n.substring(16))}var Lb=999,Db=998,Ul=2;function ws(n,e){if(jo(e,n))return e;let t=Gb(n);return e!==void 0&&Ub(n,t,e),t}function Ub(n,e,t){for(let i of n.members){let s=t[i.localName];if(s==null)continue;let r;if(i.kind=="oneof"){let o=Pl(t,i);if(!o)continue;r=o,s=Ll(t,o)}else r=i;switch(r.fieldKind){case"message":s=ad(r,s);break;case"scalar":s=mg(r,s);break;case"list":s=Ob(r,s);break;case"map":s=Fb(r,s);break}Dl(
e,r,s)}return e}function mg(n,e){return n.scalar==W.BYTES?ld(e):e}function Fb(n,e){if(Ni(e)){if(n.scalar==W.BYTES)return fg(e,ld);if(n.mapKind=="message")return fg(e,t=>ad(n,t))}return e}function Ob(n,e){if(Array.isArray(e)){if(n.scalar==W.BYTES)return e.map(ld);if(n.listKind=="message")return e.map(t=>ad(n,t))}return e}function ad(n,e){if(n.fieldKind=="message"&&!n.oneof&&kr(n.message))return mg(
n.message.fields[0],e);if(Ni(e)){if(n.message.typeName=="google.protobuf.Struct"&&n.parent.typeName!=="google.protobuf.Value")return e;if(!jo(e,n.message))return ws(n.message,e)}return e}function ld(n){return Array.isArray(n)?new Uint8Array(n):n}function fg(n,e){let t={};for(let i of Object.entries(n))t[i[0]]=e(i[1]);return t}var Bb=Symbol(),pg=new WeakMap;function Gb(n){let e;if(Vb(n)){let t=pg.get(
n),i,s;if(t)({prototype:i,members:s}=t);else{i={},s=new Set;for(let r of n.members)r.kind!="oneof"&&(r.fieldKind!="scalar"&&r.fieldKind!="enum"||r.presence!=Ul&&(s.add(r),i[r.localName]=od(r)));pg.set(n,{prototype:i,members:s})}e=Object.create(i),e.$typeName=n.typeName;for(let r of n.members)s.has(r)||r.kind=="field"&&(r.fieldKind=="message"||(r.fieldKind=="scalar"||r.fieldKind=="enum")&&r.presence!=
Ul)||(e[r.localName]=od(r))}else{e={$typeName:n.typeName};for(let t of n.members)(t.kind=="oneof"||t.presence==Ul)&&(e[t.localName]=od(t))}return e}function Vb(n){switch(n.file.edition){case Lb:return!1;case Db:return!0;default:return n.fields.some(e=>e.presence!=Ul&&e.fieldKind!="message"&&!e.oneof)}}function od(n){if(n.kind=="oneof")return{case:void 0};if(n.fieldKind=="list")return[];if(n.fieldKind==
"map")return{};if(n.fieldKind=="message")return Bb;let e=n.getDefaultValue();return e!==void 0?n.fieldKind=="scalar"&&n.longAsString?e.toString():e:n.fieldKind=="scalar"?fi(n.scalar,n.longAsString):n.enum.values[0].number}var Pi=class extends Error{constructor(e,t,i="FieldValueInvalidError"){super(t),this.name=i,this.field=()=>e}};var cd=Symbol.for("@bufbuild/protobuf/text-encoding");function ta(){if(globalThis[cd]==null){let n=new globalThis.TextEncoder,e=new globalThis.TextDecoder;globalThis[cd]={encodeUtf8(t){return n.encode(t)},decodeUtf8(t){return e.decode(t)},checkUtf8(t){try{return encodeURIComponent(t),!0}catch{return!1}}}}return globalThis[cd]}var Ct;(function(n){n[n.Varint=0]="Varint",n[n.Bit64=1]="Bit64",n[n.LengthDelimited=2]="LengthDelimited",n[n.StartGroup=3]="StartGroup",n[n.EndGroup=4]="EndGroup",n[n.Bit32=5]="Bit32"})(Ct||(Ct={}));var hd=34028234663852886e22,dd=-34028234663852886e22,fd=4294967295,pd=2147483647,md=-2147483648,na=class{constructor(e=ta().encodeUtf8){this.encodeUtf8=e,this.stack=[],this.chunks=[],this.buf=[]}finish(){
this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]);let e=0;for(let s=0;s<this.chunks.length;s++)e+=this.chunks[s].length;let t=new Uint8Array(e),i=0;for(let s=0;s<this.chunks.length;s++)t.set(this.chunks[s],i),i+=this.chunks[s].length;return this.chunks=[],t}fork(){return this.stack.push({chunks:this.chunks,buf:this.buf}),this.chunks=[],this.buf=[],this}join(){let e=this.finish(),
t=this.stack.pop();if(!t)throw new Error("invalid state, fork stack empty");return this.chunks=t.chunks,this.buf=t.buf,this.uint32(e.byteLength),this.raw(e)}tag(e,t){return this.uint32((e<<3|t)>>>0)}raw(e){return this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]),this.chunks.push(e),this}uint32(e){for(gg(e);e>127;)this.buf.push(e&127|128),e=e>>>7;return this.buf.push(e),this}int32(e){
return ud(e),rd(e,this.buf),this}bool(e){return this.buf.push(e?1:0),this}bytes(e){return this.uint32(e.byteLength),this.raw(e)}string(e){let t=this.encodeUtf8(e);return this.uint32(t.byteLength),this.raw(t)}float(e){kb(e);let t=new Uint8Array(4);return new DataView(t.buffer).setFloat32(0,e,!0),this.raw(t)}double(e){let t=new Uint8Array(8);return new DataView(t.buffer).setFloat64(0,e,!0),this.raw(
t)}fixed32(e){gg(e);let t=new Uint8Array(4);return new DataView(t.buffer).setUint32(0,e,!0),this.raw(t)}sfixed32(e){ud(e);let t=new Uint8Array(4);return new DataView(t.buffer).setInt32(0,e,!0),this.raw(t)}sint32(e){return ud(e),e=(e<<1^e>>31)>>>0,rd(e,this.buf),this}sfixed64(e){let t=new Uint8Array(8),i=new DataView(t.buffer),s=gt.enc(e);return i.setInt32(0,s.lo,!0),i.setInt32(4,s.hi,!0),this.raw(
t)}fixed64(e){let t=new Uint8Array(8),i=new DataView(t.buffer),s=gt.uEnc(e);return i.setInt32(0,s.lo,!0),i.setInt32(4,s.hi,!0),this.raw(t)}int64(e){let t=gt.enc(e);return Nl(t.lo,t.hi,this.buf),this}sint64(e){let t=gt.enc(e),i=t.hi>>31,s=t.lo<<1^i,r=(t.hi<<1|t.lo>>>31)^i;return Nl(s,r,this.buf),this}uint64(e){let t=gt.uEnc(e);return Nl(t.lo,t.hi,this.buf),this}},zr=class{constructor(e,t=ta().decodeUtf8){
this.decodeUtf8=t,this.varint64=tg,this.uint32=sg,this.buf=e,this.len=e.length,this.pos=0,this.view=new DataView(e.buffer,e.byteOffset,e.byteLength)}tag(){let e=this.uint32(),t=e>>>3,i=e&7;if(t<=0||i<0||i>5)throw new Error("illegal tag: field no "+t+" wire type "+i);return[t,i]}skip(e,t){let i=this.pos;switch(e){case Ct.Varint:for(;this.buf[this.pos++]&128;);break;case Ct.Bit64:this.pos+=4;case Ct.
Bit32:this.pos+=4;break;case Ct.LengthDelimited:let s=this.uint32();this.pos+=s;break;case Ct.StartGroup:for(;;){let[r,o]=this.tag();if(o===Ct.EndGroup){if(t!==void 0&&r!==t)throw new Error("invalid end group tag");break}this.skip(o,r)}break;default:throw new Error("cant skip wire type "+e)}return this.assertBounds(),this.buf.subarray(i,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError(
"premature EOF")}int32(){return this.uint32()|0}sint32(){let e=this.uint32();return e>>>1^-(e&1)}int64(){return gt.dec(...this.varint64())}uint64(){return gt.uDec(...this.varint64())}sint64(){let[e,t]=this.varint64(),i=-(e&1);return e=(e>>>1|(t&1)<<31)^i,t=t>>>1^i,gt.dec(e,t)}bool(){let[e,t]=this.varint64();return e!==0||t!==0}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.
view.getInt32((this.pos+=4)-4,!0)}fixed64(){return gt.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return gt.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let e=this.uint32(),t=this.pos;return this.pos+=e,this.assertBounds(),this.buf.subarray(t,t+e)}string(){return this.decodeUtf8(this.
bytes())}};function ud(n){if(typeof n=="string")n=Number(n);else if(typeof n!="number")throw new Error("invalid int32: "+typeof n);if(!Number.isInteger(n)||n>pd||n<md)throw new Error("invalid int32: "+n)}function gg(n){if(typeof n=="string")n=Number(n);else if(typeof n!="number")throw new Error("invalid uint32: "+typeof n);if(!Number.isInteger(n)||n>fd||n<0)throw new Error("invalid uint32: "+n)}function kb(n){
if(typeof n=="string"){let e=n;if(n=Number(n),Number.isNaN(n)&&e!=="NaN")throw new Error("invalid float32: "+e)}else if(typeof n!="number")throw new Error("invalid float32: "+typeof n);if(Number.isFinite(n)&&(n>hd||n<dd))throw new Error("invalid float32: "+n)}function yg(n,e){let t=n.fieldKind=="list"?Qo(e,n):n.fieldKind=="map"?$o(e,n):yd(n,e);if(t===!0)return;let i;switch(n.fieldKind){case"list":i=`expected ${Sg(n)}, got ${Ol(e)}`;break;case"map":i=`expected ${vg(n)}, got ${Ol(e)}`;break;default:i=Fl(n,e,t)}return new Pi(n,i)}function gd(n,e,t){let i=yd(n,t);if(i!==!0)return new Pi(n,`list item #${e+1}: ${Fl(n,t,i)}`)}function xg(n,e,t){let i=_g(e,n.mapKey);
if(i!==!0)return new Pi(n,`invalid map key: ${Fl({scalar:n.mapKey},e,i)}`);let s=yd(n,t);if(s!==!0)return new Pi(n,`map entry ${Ol(e)}: ${Fl(n,t,s)}`)}function yd(n,e){return n.scalar!==void 0?_g(e,n.scalar):n.enum!==void 0?n.enum.open?Number.isInteger(e):n.enum.values.some(t=>t.number===e):ea(e,n.message)}function _g(n,e){switch(e){case W.DOUBLE:return typeof n=="number";case W.FLOAT:return typeof n!=
"number"?!1:Number.isNaN(n)||!Number.isFinite(n)?!0:n>hd||n<dd?`${n.toFixed()} out of range`:!0;case W.INT32:case W.SFIXED32:case W.SINT32:return typeof n!="number"||!Number.isInteger(n)?!1:n>pd||n<md?`${n.toFixed()} out of range`:!0;case W.FIXED32:case W.UINT32:return typeof n!="number"||!Number.isInteger(n)?!1:n>fd||n<0?`${n.toFixed()} out of range`:!0;case W.BOOL:return typeof n=="boolean";case W.
STRING:return typeof n!="string"?!1:ta().checkUtf8(n)||"invalid UTF8";case W.BYTES:return n instanceof Uint8Array;case W.INT64:case W.SFIXED64:case W.SINT64:if(typeof n=="bigint"||typeof n=="number"||typeof n=="string"&&n.length>0)try{return gt.parse(n),!0}catch{return`${n} out of range`}return!1;case W.FIXED64:case W.UINT64:if(typeof n=="bigint"||typeof n=="number"||typeof n=="string"&&n.length>0)
try{return gt.uParse(n),!0}catch{return`${n} out of range`}return!1}}function Fl(n,e,t){return t=typeof t=="string"?`: ${t}`:`, got ${Ol(e)}`,n.scalar!==void 0?`expected ${zb(n.scalar)}`+t:n.enum!==void 0?`expected ${n.enum.toString()}`+t:`expected ${bg(n.message)}`+t}function Ol(n){switch(typeof n){case"object":return n===null?"null":n instanceof Uint8Array?`Uint8Array(${n.length})`:Array.isArray(
n)?`Array(${n.length})`:Qo(n)?Sg(n.field()):$o(n)?vg(n.field()):ea(n)?bg(n.desc):jo(n)?`message ${n.$typeName}`:"object";case"string":return n.length>30?"string":`"${n.split('"').join('\\"')}"`;case"boolean":return String(n);case"number":return String(n);case"bigint":return String(n)+"n";default:return typeof n}}function bg(n){return`ReflectMessage (${n.typeName})`}function Sg(n){switch(n.listKind){case"\
message":return`ReflectList (${n.message.toString()})`;case"enum":return`ReflectList (${n.enum.toString()})`;case"scalar":return`ReflectList (${W[n.scalar]})`}}function vg(n){switch(n.mapKind){case"message":return`ReflectMap (${W[n.mapKey]}, ${n.message.toString()})`;case"enum":return`ReflectMap (${W[n.mapKey]}, ${n.enum.toString()})`;case"scalar":return`ReflectMap (${W[n.mapKey]}, ${W[n.scalar]})`}}
function zb(n){switch(n){case W.STRING:return"string";case W.BOOL:return"boolean";case W.INT64:case W.SINT64:case W.SFIXED64:return"bigint (int64)";case W.UINT64:case W.FIXED64:return"bigint (uint64)";case W.BYTES:return"Uint8Array";case W.DOUBLE:return"number (float64)";case W.FLOAT:return"number (float32)";case W.FIXED32:case W.UINT32:return"number (uint32)";case W.INT32:case W.SFIXED32:case W.SINT32:
return"number (int32)"}}function mi(n,e,t=!0){return new Gl(n,e,t)}var Gl=class{get sortedFields(){var e;return(e=this._sortedFields)!==null&&e!==void 0?e:this._sortedFields=this.desc.fields.concat().sort((t,i)=>t.number-i.number)}constructor(e,t,i=!0){this.lists=new Map,this.maps=new Map,this.check=i,this.desc=e,this.message=this[pi]=t??ws(e),this.fields=e.fields,this.oneofs=e.oneofs,this.members=e.members}findNumber(e){
return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(t=>[t.number,t]))),this._fieldsByNumber.get(e)}oneofCase(e){return ia(this.message,e),Pl(this.message,e)}isSet(e){return ia(this.message,e),cg(this.message,e)}clear(e){ia(this.message,e),ug(this.message,e)}get(e){ia(this.message,e);let t=Ll(this.message,e);switch(e.fieldKind){case"list":let i=this.lists.get(e);return(!i||
i[pi]!==t)&&this.lists.set(e,i=new bd(e,t,this.check)),i;case"map":let s=this.maps.get(e);return(!s||s[pi]!==t)&&this.maps.set(e,s=new Sd(e,t,this.check)),s;case"message":return Md(e,t,this.check);case"scalar":return t===void 0?fi(e.scalar,!1):Ed(e,t);case"enum":return t??e.enum.values[0].number}}set(e,t){if(ia(this.message,e),this.check){let s=yg(e,t);if(s)throw s}let i;e.fieldKind=="message"?i=vd(
e,t):$o(t)||Qo(t)?i=t[pi]:i=Ad(e,t),Dl(this.message,e,i)}getUnknown(){return this.message.$unknown}setUnknown(e){this.message.$unknown=e}};function ia(n,e){if(e.parent.typeName!==n.$typeName)throw new Pi(e,`cannot use ${e.toString()} with message ${n.$typeName}`,"ForeignFieldError")}var bd=class{field(){return this._field}get size(){return this._arr.length}constructor(e,t,i){this._field=e,this._arr=this[pi]=t,this.check=i}get(e){let t=this._arr[e];return t===void 0?void 0:xd(this._field,t,this.check)}set(e,t){if(e<0||e>=this._arr.length)throw new Pi(this._field,`list item #${e+1}: out of range`);if(this.check){let i=gd(this._field,e,t);if(i)throw i}this._arr[e]=Mg(this._field,
t)}add(e){if(this.check){let t=gd(this._field,this._arr.length,e);if(t)throw t}this._arr.push(Mg(this._field,e))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let e of this._arr)yield xd(this._field,e,this.check)}*entries(){for(let e=0;e<this._arr.length;e++)yield[e,xd(this._field,this._arr[e],this.check)]}};var Sd=class{constructor(e,t,i=!0){this.obj=this[pi]=t??{},this.check=i,this._field=e}field(){return this._field}set(e,t){if(this.check){let i=xg(this._field,e,t);if(i)throw i}return this.obj[Bl(e)]=Hb(this._field,t),this}delete(e){let t=Bl(e),i=Object.prototype.hasOwnProperty.call(this.obj,t);return i&&delete this.obj[t],i}clear(){for(let e of Object.keys(this.obj))delete this.obj[e]}get(e){let t=this.
obj[Bl(e)];return t!==void 0&&(t=_d(this._field,t,this.check)),t}has(e){return Object.prototype.hasOwnProperty.call(this.obj,Bl(e))}*keys(){for(let e of Object.keys(this.obj))yield Eg(e,this._field.mapKey)}*entries(){for(let e of Object.entries(this.obj))yield[Eg(e[0],this._field.mapKey),_d(this._field,e[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).
length}*values(){for(let e of Object.values(this.obj))yield _d(this._field,e,this.check)}forEach(e,t){for(let i of this.entries())e.call(t,i[1],i[0],this)}};function vd(n,e){return ea(e)?hg(e.message)&&!n.oneof&&n.fieldKind=="message"?e.message.value:e.desc.typeName=="google.protobuf.Struct"&&n.parent.typeName!="google.protobuf.Value"?wg(e.message):e.message:e}function Md(n,e,t){return e!==void 0&&
(kr(n.message)&&!n.oneof&&n.fieldKind=="message"?e={$typeName:n.message.typeName,value:Ed(n.message.fields[0],e)}:n.message.typeName=="google.protobuf.Struct"&&n.parent.typeName!="google.protobuf.Value"&&Ni(e)&&(e=Ag(e))),new Gl(n.message,e,t)}function Mg(n,e){return n.listKind=="message"?vd(n,e):Ad(n,e)}function xd(n,e,t){return n.listKind=="message"?Md(n,e,t):Ed(n,e)}function Hb(n,e){return n.mapKind==
"message"?vd(n,e):Ad(n,e)}function _d(n,e,t){return n.mapKind=="message"?Md(n,e,t):e}function Bl(n){return typeof n=="string"||typeof n=="number"?n:String(n)}function Eg(n,e){switch(e){case W.STRING:return n;case W.INT32:case W.FIXED32:case W.UINT32:case W.SFIXED32:case W.SINT32:{let t=Number.parseInt(n);if(Number.isFinite(t))return t;break}case W.BOOL:switch(n){case"true":return!0;case"false":return!1}
break;case W.UINT64:case W.FIXED64:try{return gt.uParse(n)}catch{}break;default:try{return gt.parse(n)}catch{}break}return n}function Ed(n,e){switch(n.scalar){case W.INT64:case W.SFIXED64:case W.SINT64:"longAsString"in n&&n.longAsString&&typeof e=="string"&&(e=gt.parse(e));break;case W.FIXED64:case W.UINT64:"longAsString"in n&&n.longAsString&&typeof e=="string"&&(e=gt.uParse(e));break}return e}function Ad(n,e){
switch(n.scalar){case W.INT64:case W.SFIXED64:case W.SINT64:"longAsString"in n&&n.longAsString?e=String(e):(typeof e=="string"||typeof e=="number")&&(e=gt.parse(e));break;case W.FIXED64:case W.UINT64:"longAsString"in n&&n.longAsString?e=String(e):(typeof e=="string"||typeof e=="number")&&(e=gt.uParse(e));break}return e}function Ag(n){let e={$typeName:"google.protobuf.Struct",fields:{}};if(Ni(n))for(let[
t,i]of Object.entries(n))e.fields[t]=Rg(i);return e}function wg(n){let e={};for(let[t,i]of Object.entries(n.fields))e[t]=Tg(i);return e}function Tg(n){switch(n.kind.case){case"structValue":return wg(n.kind.value);case"listValue":return n.kind.value.values.map(Tg);case"nullValue":case void 0:return null;default:return n.kind.value}}function Rg(n){let e={$typeName:"google.protobuf.Value",kind:{case:void 0}};
switch(typeof n){case"number":e.kind={case:"numberValue",value:n};break;case"string":e.kind={case:"stringValue",value:n};break;case"boolean":e.kind={case:"boolValue",value:n};break;case"object":if(n===null)e.kind={case:"nullValue",value:0};else if(Array.isArray(n)){let t={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(n))for(let i of n)t.values.push(Rg(i));e.kind={case:"listValu\
e",value:t}}else e.kind={case:"structValue",value:Ag(n)};break}return e}function Cg(n){let e=Xb(),t=n.length*3/4;n[n.length-2]=="="?t-=2:n[n.length-1]=="="&&(t-=1);let i=new Uint8Array(t),s=0,r=0,o,a=0;for(let l=0;l<n.length;l++){if(o=e[n.charCodeAt(l)],o===void 0)switch(n[l]){case"=":r=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(r){case 0:a=o,r=1;break;case 1:i[s++]=a<<2|(o&48)>>4,a=o,r=2;break;case 2:i[s++]=(a&15)<<4|(o&60)>>2,a=o,r=3;break;case 3:i[s++]=(a&3)<<6|o,r=0;break}}if(r==1)throw Error("invalid base64 string");return i.subarray(0,s)}var Vl,Ig,Hr;function Wb(n){return Vl||(Vl="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),Ig=Vl.slice(0,-2).concat("-","_")),n=="url"?Ig:Vl}function Xb(){if(!Hr){Hr=[];let n=Wb("std");for(let e=0;e<n.length;e++)Hr[n[e].charCodeAt(0)]=e;Hr[45]=n.indexOf("+"),Hr[95]=n.indexOf("/")}return Hr}function Wr(n){let e=!1,t=[];for(let i=0;i<n.length;i++){let s=n.charAt(i);switch(s){case"_":e=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":t.push(s),e=!1;break;default:e&&(e=!1,s=s.toUpperCase()),t.push(s);break}}return t.join("")}var Yb=new Set(["constructor","toString","toJSON","valueOf"]);function Xr(n){return Yb.has(n)?n+"$":n}function sa(n){for(let e of n.field)tr(e,"jsonName")||(e.jsonName=Wr(e.name));n.nestedType.forEach(sa)}function Ng(n,e){let t=n.values.find(i=>i.name===e);if(!t)throw new Error(`cannot parse ${n} default value: ${e}`);return t.number}function Pg(n,e){switch(n){case W.STRING:return e;case W.BYTES:{let t=Zb(e);if(t===!1)throw new Error(`cannot parse ${W[n]} default value: ${e}`);return t}case W.INT64:case W.SFIXED64:case W.SINT64:return gt.parse(e);case W.UINT64:case W.FIXED64:return gt.uParse(e);case W.
DOUBLE:case W.FLOAT:switch(e){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(e)}case W.BOOL:return e==="true";case W.INT32:case W.UINT32:case W.SINT32:case W.FIXED32:case W.SFIXED32:return parseInt(e,10)}}function Zb(n){let e=[],t={tail:n,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=
this.tail.substring(1),!0)},take(i){if(this.tail.length>=i){let s=this.tail.substring(0,i);return this.tail=this.tail.substring(i),s}return!1}};for(;t.next();)switch(t.c){case"\\":if(t.next())switch(t.c){case"\\":e.push(t.c.charCodeAt(0));break;case"b":e.push(8);break;case"f":e.push(12);break;case"n":e.push(10);break;case"r":e.push(13);break;case"t":e.push(9);break;case"v":e.push(11);break;case"0":case"\
1":case"2":case"3":case"4":case"5":case"6":case"7":{let i=t.c,s=t.take(2);if(s===!1)return!1;let r=parseInt(i+s,8);if(Number.isNaN(r))return!1;e.push(r);break}case"x":{let i=t.c,s=t.take(2);if(s===!1)return!1;let r=parseInt(i+s,16);if(Number.isNaN(r))return!1;e.push(r);break}case"u":{let i=t.c,s=t.take(4);if(s===!1)return!1;let r=parseInt(i+s,16);if(Number.isNaN(r))return!1;let o=new Uint8Array(4);
new DataView(o.buffer).setInt32(0,r,!0),e.push(o[0],o[1],o[2],o[3]);break}case"U":{let i=t.c,s=t.take(8);if(s===!1)return!1;let r=gt.uEnc(i+s),o=new Uint8Array(8),a=new DataView(o.buffer);a.setInt32(0,r.lo,!0),a.setInt32(4,r.hi,!0),e.push(o[0],o[1],o[2],o[3],o[4],o[5],o[6],o[7]);break}}break;default:e.push(t.c.charCodeAt(0))}return new Uint8Array(e)}function*kl(n){switch(n.kind){case"file":for(let e of n.messages)yield e,yield*kl(e);yield*n.enums,yield*n.services,yield*n.extensions;break;case"message":for(let e of n.nestedMessages)yield e,yield*kl(e);yield*n.nestedEnums,yield*n.nestedExtensions;break}}function zl(...n){let e=Kb();if(!n.length)return e;if("$typeName"in n[0]&&n[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let t of n[0].file)Fg(t,e);return e}if("$typeName"in n[0]){let r=function(o){let a=[];for(let l of o.dependency){if(e.getFile(l)!=null||s.has(l))continue;let c=i(l);if(!c)throw new Error(`Unable to resolve ${l}, imported by ${o.name}`);"kind"in c?e.addFile(c,!1,!0):(s.
add(c.name),a.push(c))}return a.concat(...a.map(r))},t=n[0],i=n[1],s=new Set;for(let o of[t,...r(t)].reverse())Fg(o,e)}else for(let t of n)for(let i of t.files)e.addFile(i);return e}function Kb(){let n=new Map,e=new Map,t=new Map;return{kind:"registry",types:n,extendees:e,[Symbol.iterator](){return n.values()},get files(){return t.values()},addFile(i,s,r){if(t.set(i.proto.name,i),!s)for(let o of kl(
i))this.add(o);if(r)for(let o of i.dependencies)this.addFile(o,s,r)},add(i){if(i.kind=="extension"){let s=e.get(i.extendee.typeName);s||e.set(i.extendee.typeName,s=new Map),s.set(i.number,i)}n.set(i.typeName,i)},get(i){return n.get(i)},getFile(i){return t.get(i)},getMessage(i){let s=n.get(i);return s?.kind=="message"?s:void 0},getEnum(i){let s=n.get(i);return s?.kind=="enum"?s:void 0},getExtension(i){
let s=n.get(i);return s?.kind=="extension"?s:void 0},getExtensionFor(i,s){var r;return(r=e.get(i.typeName))===null||r===void 0?void 0:r.get(s)},getService(i){let s=n.get(i);return s?.kind=="service"?s:void 0}}}var Jb=998,qb=999,jb=9,oa=10,ra=11,Qb=12,Lg=14,Cd=3,$b=2,Dg=1,eS=0,wd=1,Ug=2,tS=3,nS=1,iS=2,sS=1;var Bg={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2}};function Fg(n,e){
var t,i;let s={kind:"file",proto:n,deprecated:(i=(t=n.options)===null||t===void 0?void 0:t.deprecated)!==null&&i!==void 0?i:!1,edition:lS(n),name:n.name.replace(/\.proto$/,""),dependencies:cS(n,e),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${n.name}`}},r=new Map,o={get(a){return r.get(a)},add(a){var l;gi(((l=a.proto.options)===null||l===void 0?void 0:l.mapEntry)===!0),r.
set(a.typeName,a)}};for(let a of n.enumType)Gg(a,s,void 0,e);for(let a of n.messageType)Vg(a,s,void 0,e,o);for(let a of n.service)rS(a,s,e);Td(s,e);for(let a of r.values())Rd(a,e,o);for(let a of s.messages)Rd(a,e,o),Td(a,e);e.addFile(s,!0)}function Td(n,e){switch(n.kind){case"file":for(let t of n.proto.extension){let i=Id(t,n,e);n.extensions.push(i),e.add(i)}break;case"message":for(let t of n.proto.
extension){let i=Id(t,n,e);n.nestedExtensions.push(i),e.add(i)}for(let t of n.nestedMessages)Td(t,e);break}}function Rd(n,e,t){let i=n.proto.oneofDecl.map(r=>aS(r,n)),s=new Set;for(let r of n.proto.field){let o=dS(r,i),a=Id(r,n,e,o,t);n.fields.push(a),n.field[a.localName]=a,o===void 0?n.members.push(a):(o.fields.push(a),s.has(o)||(s.add(o),n.members.push(o)))}for(let r of i.filter(o=>s.has(o)))n.oneofs.
push(r);for(let r of n.nestedMessages)Rd(r,e,t)}function Gg(n,e,t,i){var s,r,o,a,l;let c=uS(n.name,n.value),u={kind:"enum",proto:n,deprecated:(r=(s=n.options)===null||s===void 0?void 0:s.deprecated)!==null&&r!==void 0?r:!1,file:e,parent:t,open:!0,name:n.name,typeName:Hl(n,t,e),value:{},values:[],sharedPrefix:c,toString(){return`enum ${this.typeName}`}};u.open=gS(u),i.add(u);for(let h of n.value){let d=h.
name;u.values.push(u.value[h.number]={kind:"enum_value",proto:h,deprecated:(a=(o=h.options)===null||o===void 0?void 0:o.deprecated)!==null&&a!==void 0?a:!1,parent:u,name:d,localName:Xr(c==null?d:d.substring(c.length)),number:h.number,toString(){return`enum value ${u.typeName}.${d}`}})}((l=t?.nestedEnums)!==null&&l!==void 0?l:e.enums).push(u)}function Vg(n,e,t,i,s){var r,o,a,l;let c={kind:"message",
proto:n,deprecated:(o=(r=n.options)===null||r===void 0?void 0:r.deprecated)!==null&&o!==void 0?o:!1,file:e,parent:t,name:n.name,typeName:Hl(n,t,e),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((a=n.options)===null||a===void 0?void 0:a.mapEntry)===!0?s.add(c):(((l=t?.nestedMessages)!==null&&l!==void 0?l:e.
messages).push(c),i.add(c));for(let u of n.enumType)Gg(u,e,c,i);for(let u of n.nestedType)Vg(u,e,c,i,s)}function rS(n,e,t){var i,s;let r={kind:"service",proto:n,deprecated:(s=(i=n.options)===null||i===void 0?void 0:i.deprecated)!==null&&s!==void 0?s:!1,file:e,name:n.name,typeName:Hl(n,void 0,e),methods:[],method:{},toString(){return`service ${this.typeName}`}};e.services.push(r),t.add(r);for(let o of n.
method){let a=oS(o,r,t);r.methods.push(a),r.method[a.localName]=a}}function oS(n,e,t){var i,s,r,o;let a;n.clientStreaming&&n.serverStreaming?a="bidi_streaming":n.clientStreaming?a="client_streaming":n.serverStreaming?a="server_streaming":a="unary";let l=t.getMessage(ts(n.inputType)),c=t.getMessage(ts(n.outputType));gi(l,`invalid MethodDescriptorProto: input_type ${n.inputType} not found`),gi(c,`in\
valid MethodDescriptorProto: output_type ${n.inputType} not found`);let u=n.name;return{kind:"rpc",proto:n,deprecated:(s=(i=n.options)===null||i===void 0?void 0:i.deprecated)!==null&&s!==void 0?s:!1,parent:e,name:u,localName:Xr(u.length?Xr(u[0].toLowerCase()+u.substring(1)):u),methodKind:a,input:l,output:c,idempotency:(o=(r=n.options)===null||r===void 0?void 0:r.idempotencyLevel)!==null&&o!==void 0?
o:eS,toString(){return`rpc ${e.typeName}.${u}`}}}function aS(n,e){return{kind:"oneof",proto:n,deprecated:!1,parent:e,fields:[],name:n.name,localName:Xr(Wr(n.name)),toString(){return`oneof ${e.typeName}.${this.name}`}}}function Id(n,e,t,i,s){var r,o,a;let l=s===void 0,c={kind:"field",proto:n,deprecated:(o=(r=n.options)===null||r===void 0?void 0:r.deprecated)!==null&&o!==void 0?o:!1,name:n.name,number:n.
number,scalar:void 0,message:void 0,enum:void 0,presence:fS(n,i,l,e),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0};if(l){let f=e.kind=="file"?e:e.file,g=e.kind=="file"?void 0:e,x=Hl(n,g,f);c.kind="extension",c.file=f,c.parent=g,c.oneof=void 0,c.typeName=x,c.jsonName=`[${x}]`,c.toString=()=>`extension ${x}`;let p=t.getMessage(
ts(n.extendee));gi(p,`invalid FieldDescriptorProto: extendee ${n.extendee} not found`),c.extendee=p}else{let f=e;gi(f.kind=="message"),c.parent=f,c.oneof=i,c.localName=i?Wr(n.name):Xr(Wr(n.name)),c.jsonName=n.jsonName,c.toString=()=>`field ${f.typeName}.${n.name}`}let u=n.label,h=n.type,d=(a=n.options)===null||a===void 0?void 0:a.jstype;if(u===Cd){let f=h==ra?s?.get(ts(n.typeName)):void 0;if(f){c.
fieldKind="map";let{key:g,value:x}=mS(f);return c.mapKey=g.scalar,c.mapKind=x.fieldKind,c.message=x.message,c.delimitedEncoding=!1,c.enum=x.enum,c.scalar=x.scalar,c}switch(c.fieldKind="list",h){case ra:case oa:c.listKind="message",c.message=t.getMessage(ts(n.typeName)),gi(c.message),c.delimitedEncoding=Og(n,e);break;case Lg:c.listKind="enum",c.enum=t.getEnum(ts(n.typeName)),gi(c.enum);break;default:
c.listKind="scalar",c.scalar=h,c.longAsString=d==Dg;break}return c.packed=pS(n,e),c}switch(h){case ra:case oa:c.fieldKind="message",c.message=t.getMessage(ts(n.typeName)),gi(c.message,`invalid FieldDescriptorProto: type_name ${n.typeName} not found`),c.delimitedEncoding=Og(n,e),c.getDefaultValue=()=>{};break;case Lg:{let f=t.getEnum(ts(n.typeName));gi(f!==void 0,`invalid FieldDescriptorProto: type\
_name ${n.typeName} not found`),c.fieldKind="enum",c.enum=t.getEnum(ts(n.typeName)),c.getDefaultValue=()=>tr(n,"defaultValue")?Ng(f,n.defaultValue):void 0;break}default:{c.fieldKind="scalar",c.scalar=h,c.longAsString=d==Dg,c.getDefaultValue=()=>tr(n,"defaultValue")?Pg(h,n.defaultValue):void 0;break}}return c}function lS(n){switch(n.syntax){case"":case"proto2":return Jb;case"proto3":return qb;case"\
editions":if(n.edition in Bg)return n.edition;throw new Error(`${n.name}: unsupported edition`);default:throw new Error(`${n.name}: unsupported syntax "${n.syntax}"`)}}function cS(n,e){return n.dependency.map(t=>{let i=e.getFile(t);if(!i)throw new Error(`Cannot find ${t}, imported by ${n.name}`);return i})}function uS(n,e){let t=hS(n)+"_";for(let i of e){if(!i.name.toLowerCase().startsWith(t))return;
let s=i.name.substring(t.length);if(s.length==0||/^\d/.test(s))return}return t}function hS(n){return(n.substring(0,1)+n.substring(1).replace(/[A-Z]/g,e=>"_"+e)).toLowerCase()}function Hl(n,e,t){let i;return e?i=`${e.typeName}.${n.name}`:t.proto.package.length>0?i=`${t.proto.package}.${n.name}`:i=`${n.name}`,i}function ts(n){return n.startsWith(".")?n.substring(1):n}function dS(n,e){if(!tr(n,"oneof\
Index")||n.proto3Optional)return;let t=e[n.oneofIndex];return gi(t,`invalid FieldDescriptorProto: oneof #${n.oneofIndex} for field #${n.number} not found`),t}function fS(n,e,t,i){if(n.label==$b)return tS;if(n.label==Cd)return Ug;if(e||n.proto3Optional||t)return wd;let s=Yr("fieldPresence",{proto:n,parent:i});return s==Ug&&(n.type==ra||n.type==oa)?wd:s}function pS(n,e){if(n.label!=Cd)return!1;switch(n.
type){case jb:case Qb:case oa:case ra:return!1}let t=n.options;return t&&tr(t,"packed")?t.packed:nS==Yr("repeatedFieldEncoding",{proto:n,parent:e})}function mS(n){let e=n.fields.find(i=>i.number===1),t=n.fields.find(i=>i.number===2);return gi(e&&e.fieldKind=="scalar"&&e.scalar!=W.BYTES&&e.scalar!=W.FLOAT&&e.scalar!=W.DOUBLE&&t&&t.fieldKind!="list"&&t.fieldKind!="map"),{key:e,value:t}}function gS(n){
var e;return sS==Yr("enumType",{proto:n.proto,parent:(e=n.parent)!==null&&e!==void 0?e:n.file})}function Og(n,e){return n.type==oa?!0:iS==Yr("messageEncoding",{proto:n,parent:e})}function Yr(n,e){var t,i;let s=(t=e.proto.options)===null||t===void 0?void 0:t.features;if(s){let r=s[n];if(r!=0)return r}if("kind"in e){if(e.kind=="message")return Yr(n,(i=e.parent)!==null&&i!==void 0?i:e.file);let r=Bg[e.
edition];if(!r)throw new Error(`feature default for edition ${e.edition} not found`);return r[n]}return Yr(n,e.parent)}function gi(n,e){if(!n)throw new Error(e)}function kg(n){let e=yS(n);return e.messageType.forEach(sa),zl(e,()=>{}).getFile(e.name)}function yS(n){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],service:[],extension:[]},n),{messageType:n.messageType.map(zg),enumType:n.enumType.map(Hg)}))}function zg(n){
var e,t,i,s,r,o,a,l;return{$typeName:"google.protobuf.DescriptorProto",name:n.name,field:(t=(e=n.field)===null||e===void 0?void 0:e.map(xS))!==null&&t!==void 0?t:[],extension:[],nestedType:(s=(i=n.nestedType)===null||i===void 0?void 0:i.map(zg))!==null&&s!==void 0?s:[],enumType:(o=(r=n.enumType)===null||r===void 0?void 0:r.map(Hg))!==null&&o!==void 0?o:[],extensionRange:(l=(a=n.extensionRange)===null||
a===void 0?void 0:a.map(c=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},c)))!==null&&l!==void 0?l:[],oneofDecl:[],reservedRange:[],reservedName:[]}}function xS(n){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},
n),{options:n.options?_S(n.options):void 0}))}function _S(n){var e,t,i;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},n),{targets:(e=n.targets)!==null&&e!==void 0?e:[],editionDefaults:(i=(t=n.editionDefaults)===null||t===void 0?void 0:t.
map(r=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},r)))!==null&&i!==void 0?i:[],uninterpretedOption:[]}))}function Hg(n){return{$typeName:"google.protobuf.EnumDescriptorProto",name:n.name,reservedName:[],reservedRange:[],value:n.value.map(e=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},e))}}function yi(n,e,...t){return t.reduce((i,s)=>i.nestedMessages[s],n.messages[e])}var bS=kg({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,
label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extens\
ion",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",
field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescripto\
rProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRang\
e"},{name:"reserved_name",number:10,type:9,label:3}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptio\
ns",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobu\
f.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATIO\
N",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"ty\
pe_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},
{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE\
_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},
{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,
label:3}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,
type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:"\
.google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false"},{name:"java_generate_\
equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_ge\
neric_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true"},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,
type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOp\
tion"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,
label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},
{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"\
false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false"},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetTyp\
e"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOp\
tion"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warn\
ing",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},
{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",
number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"E\
numOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.Uninterpre\
tedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureS\
upport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:"\
.google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.Feat\
ureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.prot\
obuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,
label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.proto\
buf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,
type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,
type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},
{value:"STYLE2024",edition:1001}]}}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},
{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},
{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEdit\
ionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.Fea\
tureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comme\
nts",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,
options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"\
EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},
{name:"EDITION_MAX",number:2147483647}]}]});var l0=yi(bS,1);var Wg;(function(n){n[n.DECLARATION=0]="DECLARATION",n[n.UNVERIFIED=1]="UNVERIFIED"})(Wg||(Wg={}));var Xg;(function(n){n[n.DOUBLE=1]="DOUBLE",n[n.FLOAT=2]="FLOAT",n[n.INT64=3]="INT64",n[n.UINT64=4]="UINT64",n[n.INT32=5]="INT32",n[n.FIXED64=6]="FIXED64",n[n.FIXED32=7]="FIXED32",n[n.BOOL=8]="BOOL",n[n.STRING=9]="STRING",n[n.GROUP=10]="GROUP",n[n.MESSAGE=11]="MESSAGE",n[n.BYTES=12]="BYTES",n[n.UINT32=13]="UINT32",n[n.ENUM=14]="ENUM",n[n.SFIXED32=15]="SFIXED32",n[n.SFIXED64=16]="SFIXED64",n[n.SINT32=
17]="SINT32",n[n.SINT64=18]="SINT64"})(Xg||(Xg={}));var Yg;(function(n){n[n.OPTIONAL=1]="OPTIONAL",n[n.REPEATED=3]="REPEATED",n[n.REQUIRED=2]="REQUIRED"})(Yg||(Yg={}));var Zg;(function(n){n[n.SPEED=1]="SPEED",n[n.CODE_SIZE=2]="CODE_SIZE",n[n.LITE_RUNTIME=3]="LITE_RUNTIME"})(Zg||(Zg={}));var Kg;(function(n){n[n.STRING=0]="STRING",n[n.CORD=1]="CORD",n[n.STRING_PIECE=2]="STRING_PIECE"})(Kg||(Kg={}));var Jg;(function(n){n[n.JS_NORMAL=0]="JS_NORMAL",n[n.JS_STRING=1]="JS_STRING",n[n.JS_NUMBER=2]="JS_NUMBER"})(Jg||(Jg={}));var qg;(function(n){n[n.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",n[n.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",n[n.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(qg||(qg={}));var jg;(function(n){n[n.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",n[n.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",n[n.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",n[n.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",n[n.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",n[n.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",n[n.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",n[n.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYP\
E_ENUM_ENTRY",n[n.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",n[n.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(jg||(jg={}));var Qg;(function(n){n[n.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",n[n.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",n[n.IDEMPOTENT=2]="IDEMPOTENT"})(Qg||(Qg={}));var $g;(function(n){n[n.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",n[n.EXPLICIT=1]="EXPLICIT",n[n.IMPLICIT=2]="IMPLICIT",n[n.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})($g||($g={}));var e0;(function(n){n[n.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",n[n.OPEN=1]="OPEN",n[n.CLOSED=2]="CLOSED"})(e0||(e0={}));var t0;(function(n){n[n.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",n[n.PACKED=1]="PACKED",n[n.EXPANDED=2]="EXPANDED"})(t0||(t0={}));var n0;(function(n){n[n.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",n[n.VERIFY=2]="VERIFY",n[n.NONE=3]="NONE"})(n0||(n0={}));var i0;(function(n){n[n.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",n[n.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",n[n.DELIMITED=2]="DELIMITED"})(i0||(i0={}));var s0;(function(n){n[n.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",n[n.ALLOW=1]="ALLOW",n[n.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(s0||(s0={}));var r0;(function(n){n[n.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",n[n.STYLE2024=1]="STYLE2024",n[n.STYLE_LEGACY=2]="STYLE_LEGACY"})(r0||(r0={}));var o0;(function(n){n[n.NONE=0]="NONE",n[n.SET=1]="SET",n[n.ALIAS=2]="ALIAS"})(o0||(o0={}));var a0;(function(n){n[n.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",n[n.EDITION_LEGACY=900]="EDITION_LEGACY",n[n.EDITION_PROTO2=998]="EDITION_PROTO2",n[n.EDITION_PROTO3=999]="EDITION_PROTO3",n[n.EDITION_2023=1e3]="EDITION_2023",n[n.EDITION_2024=1001]="EDITION_2024",n[n.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",n[n.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",n[n.EDITION_99997_TEST_ONLY=99997]="EDITION\
_99997_TEST_ONLY",n[n.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",n[n.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",n[n.EDITION_MAX=2147483647]="EDITION_MAX"})(a0||(a0={}));var c0={readUnknownFields:!0};function SS(n){return n?Object.assign(Object.assign({},c0),n):c0}function nr(n,e,t){let i=mi(n,void 0,!1);return u0(i,new zr(e),SS(t),!1,e.byteLength),i.message}function u0(n,e,t,i,s){var r;let o=i?e.len:e.pos+s,a,l,c=(r=n.getUnknown())!==null&&r!==void 0?r:[];for(;e.pos<o&&([a,l]=e.tag(),!(i&&l==Ct.EndGroup));){let u=n.findNumber(a);if(!u){let h=e.skip(l,a);t.readUnknownFields&&c.push({no:a,wireType:l,data:h});continue}Nd(n,e,u,l,t)}if(i&&(l!=Ct.EndGroup||a!==s))throw new Error("invalid end group tag");c.length>0&&n.setUnknown(c)}function Nd(n,e,t,i,s){switch(t.
fieldKind){case"scalar":n.set(t,Zr(e,t.scalar));break;case"enum":n.set(t,Zr(e,W.INT32));break;case"message":n.set(t,Pd(e,s,t,n.get(t)));break;case"list":MS(e,i,n.get(t),s);break;case"map":vS(e,n.get(t),s);break}}function vS(n,e,t){let i=e.field(),s,r,o=n.pos+n.uint32();for(;n.pos<o;){let[a]=n.tag();switch(a){case 1:s=Zr(n,i.mapKey);break;case 2:switch(i.mapKind){case"scalar":r=Zr(n,i.scalar);break;case"\
enum":r=n.int32();break;case"message":r=Pd(n,t,i);break}break}}if(s===void 0&&(s=fi(i.mapKey,!1)),r===void 0)switch(i.mapKind){case"scalar":r=fi(i.scalar,!1);break;case"enum":r=i.enum.values[0].number;break;case"message":r=mi(i.message,void 0,!1);break}e.set(s,r)}function MS(n,e,t,i){var s;let r=t.field();if(r.listKind==="message"){t.add(Pd(n,i,r));return}let o=(s=r.scalar)!==null&&s!==void 0?s:W.
INT32;if(!(e==Ct.LengthDelimited&&o!=W.STRING&&o!=W.BYTES)){t.add(Zr(n,o));return}let l=n.uint32()+n.pos;for(;n.pos<l;)t.add(Zr(n,o))}function Pd(n,e,t,i){let s=t.delimitedEncoding,r=i??mi(t.message,void 0,!1);return u0(r,n,e,s,s?t.number:n.uint32()),r}function Zr(n,e){switch(e){case W.STRING:return n.string();case W.BOOL:return n.bool();case W.DOUBLE:return n.double();case W.FLOAT:return n.float();case W.
INT32:return n.int32();case W.INT64:return n.int64();case W.UINT64:return n.uint64();case W.FIXED64:return n.fixed64();case W.BYTES:return n.bytes();case W.FIXED32:return n.fixed32();case W.SFIXED32:return n.sfixed32();case W.SFIXED64:return n.sfixed64();case W.SINT64:return n.sint64();case W.UINT32:return n.uint32();case W.SINT32:return n.sint32()}}function Rn(n,e){var t;let i=nr(l0,Cg(n));return i.messageType.forEach(sa),i.dependency=(t=e?.map(r=>r.proto.name))!==null&&t!==void 0?t:[],zl(i,r=>e?.find(o=>o.proto.name===r)).getFile(i.name)}var ES=3,h0={writeUnknownFields:!0};function AS(n){return n?Object.assign(Object.assign({},h0),n):h0}function Ld(n,e,t){return Wl(new na,AS(t),mi(n,e)).finish()}function Wl(n,e,t){var i;for(let s of t.sortedFields){if(!t.isSet(s)){if(s.presence==ES)throw new Error(`cannot encode ${s} to binary: required field not set`);continue}wS(n,e,t,s)}if(e.writeUnknownFields)for(let{no:s,wireType:r,data:o}of(i=
t.getUnknown())!==null&&i!==void 0?i:[])n.tag(s,r).raw(o);return n}function wS(n,e,t,i){var s;switch(i.fieldKind){case"scalar":case"enum":Xl(n,t.desc.typeName,i.name,(s=i.scalar)!==null&&s!==void 0?s:W.INT32,i.number,t.get(i));break;case"list":TS(n,e,i,t.get(i));break;case"message":d0(n,e,i,t.get(i));break;case"map":for(let[r,o]of t.get(i))RS(n,e,i,r,o);break}}function Xl(n,e,t,i,s,r){f0(n.tag(s,IS(
i)),e,t,i,r)}function d0(n,e,t,i){t.delimitedEncoding?Wl(n.tag(t.number,Ct.StartGroup),e,i).tag(t.number,Ct.EndGroup):Wl(n.tag(t.number,Ct.LengthDelimited).fork(),e,i).join()}function TS(n,e,t,i){var s;if(t.listKind=="message"){for(let o of i)d0(n,e,t,o);return}let r=(s=t.scalar)!==null&&s!==void 0?s:W.INT32;if(t.packed){if(!i.size)return;n.tag(t.number,Ct.LengthDelimited).fork();for(let o of i)f0(
n,t.parent.typeName,t.name,r,o);n.join();return}for(let o of i)Xl(n,t.parent.typeName,t.name,r,t.number,o)}function RS(n,e,t,i,s){var r;switch(n.tag(t.number,Ct.LengthDelimited).fork(),Xl(n,t.parent.typeName,t.name,t.mapKey,1,i),t.mapKind){case"scalar":case"enum":Xl(n,t.parent.typeName,t.name,(r=t.scalar)!==null&&r!==void 0?r:W.INT32,2,s);break;case"message":Wl(n.tag(2,Ct.LengthDelimited).fork(),e,
s).join();break}n.join()}function f0(n,e,t,i,s){try{switch(i){case W.STRING:n.string(s);break;case W.BOOL:n.bool(s);break;case W.DOUBLE:n.double(s);break;case W.FLOAT:n.float(s);break;case W.INT32:n.int32(s);break;case W.INT64:n.int64(s);break;case W.UINT64:n.uint64(s);break;case W.FIXED64:n.fixed64(s);break;case W.BYTES:n.bytes(s);break;case W.FIXED32:n.fixed32(s);break;case W.SFIXED32:n.sfixed32(
s);break;case W.SFIXED64:n.sfixed64(s);break;case W.SINT64:n.sint64(s);break;case W.UINT32:n.uint32(s);break;case W.SINT32:n.sint32(s);break}}catch(r){throw r instanceof Error?new Error(`cannot encode field ${e}.${t} to binary: ${r.message}`):r}}function IS(n){switch(n){case W.BYTES:case W.STRING:return Ct.LengthDelimited;case W.DOUBLE:case W.FIXED64:case W.SFIXED64:return Ct.Bit64;case W.FIXED32:case W.
SFIXED32:case W.FLOAT:return Ct.Bit32;default:return Ct.Varint}}function NS(n,e){if(n.typeUrl==="")return!1;let t=typeof e=="string"?e:e.typeName,i=p0(n.typeUrl);return t===i}function Dd(n,e){if(n.typeUrl==="")return;let t=e.kind=="message"?e:e.getMessage(p0(n.typeUrl));if(!(!t||!NS(n,t)))return nr(t,n.value)}function p0(n){let e=n.lastIndexOf("/"),t=e>=0?n.substring(e+1):n;if(!t.length)throw new Error(`invalid type url: ${n}`);return t}function Ud(n,e){LS(e,n);let t=PS(n.$unknown,e),[i,s,r]=Yl(e);for(let o of t)Nd(i,new zr(o.data),s,o.wireType,{readUnknownFields:!0});return r()}function PS(n,e){if(n===void 0)return[];if(e.fieldKind==="enum"||e.fieldKind==="scalar"){for(let t=n.length-1;t>=0;--t)if(n[t].no==e.number)return[n[t]];return[]}return n.filter(t=>t.no===e.number)}function Yl(n,e){let t=n.typeName,i=Object.assign(Object.assign({},n),{kind:"field",parent:n.extendee,localName:t}),s=Object.assign(Object.assign({},n.extendee),{fields:[i],members:[i],oneofs:[]}),r=ws(
s,e!==void 0?{[t]:e}:void 0);return[mi(s,r),i,()=>{let o=r[t];if(o===void 0){let a=n.message;return kr(a)?fi(a.fields[0].scalar,a.fields[0].longAsString):ws(a)}return o}]}function LS(n,e){if(n.extendee.typeName!=e.$typeName)throw new Error(`extension ${n.typeName} can only be applied to message ${n.extendee.typeName}`)}function Fd(n,e,t,i){return e.$typeName!=n.typeName||t.$typeName!=n.typeName?!1:e===t?!0:Zl(mi(n,e),mi(n,t),i)}function Zl(n,e,t){if(n.desc.typeName==="google.protobuf.Any"&&t?.unpackAny==!0)return DS(n.message,e.message,t);for(let i of n.fields)if(!m0(i,n,e,t))return!1;return!(t?.unknown==!0&&!US(n,e,t.registry)||t?.extensions==!0&&!FS(n,e,t))}function m0(n,e,t,i){if(!e.isSet(n)&&!t.isSet(n))return!0;
if(!e.isSet(n)||!t.isSet(n))return!1;switch(n.fieldKind){case"scalar":return Vr(n.scalar,e.get(n),t.get(n));case"enum":return e.get(n)===t.get(n);case"message":return Zl(e.get(n),t.get(n),i);case"map":{let s=e.get(n),r=t.get(n),o=[];for(let a of s.keys()){if(!r.has(a))return!1;o.push(a)}for(let a of r.keys())if(!s.has(a))return!1;for(let a of o){let l=s.get(a),c=r.get(a);if(l!==c)switch(n.mapKind){case"\
enum":return!1;case"message":if(!Zl(l,c,i))return!1;break;case"scalar":if(!Vr(n.scalar,l,c))return!1;break}}break}case"list":{let s=e.get(n),r=t.get(n);if(s.size!=r.size)return!1;for(let o=0;o<s.size;o++){let a=s.get(o),l=r.get(o);if(a!==l)switch(n.listKind){case"enum":return!1;case"message":if(!Zl(a,l,i))return!1;break;case"scalar":if(!Vr(n.scalar,a,l))return!1;break}}break}}return!0}function DS(n,e,t){
if(n.typeUrl!==e.typeUrl)return!1;let i=Dd(n,t.registry),s=Dd(e,t.registry);if(i&&s){let r=t.registry.getMessage(i.$typeName);if(r)return Fd(r,i,s,t)}return Vr(W.BYTES,n.value,e.value)}function US(n,e,t){function i(o,a){var l;let c=(l=o.getUnknown())!==null&&l!==void 0?l:[];return a?c.filter(u=>!a.getExtensionFor(o.desc,u.no)):c}let s=i(n,t),r=i(e,t);if(s.length!=r.length)return!1;for(let o=0;o<s.
length;o++){let a=s[o],l=r[o];if(a.no!=l.no||a.wireType!=l.wireType||!Vr(W.BYTES,a.data,l.data))return!1}return!0}function FS(n,e,t){function i(o,a){var l;return((l=o.getUnknown())!==null&&l!==void 0?l:[]).map(c=>a.getExtensionFor(o.desc,c.no)).filter(c=>c!=null).filter((c,u,h)=>h.indexOf(c)===u)}let s=i(n,t.registry),r=i(e,t.registry);if(s.length!=r.length||s.some(o=>!r.includes(o)))return!1;for(let o of s){
let[a,l]=Yl(o,Ud(n.message,o)),[c]=Yl(o,Ud(e.message,o));if(!m0(l,a,c,t))return!1}return!0}function ns(n,e){return new Promise((t,i)=>{e.throwIfAborted();let s=()=>{clearTimeout(r),i(e.reason)},r=setTimeout(()=>{e.removeEventListener("abort",s),t()},n);e.addEventListener("abort",s,{once:!0})})}async function Li(n,e){for(;;){let t=performance.now(),i=await e();await new Promise(requestAnimationFrame),await ns(i-(performance.now()-t),n)}}function Kr(n,e){let t=0,i=async()=>{for(;t>0;){let s=t;
await n().catch(e),t-=s}};return()=>{++t===1&&i()}}var OS=1e3,Od="hullwire-token",ir=class extends Error{constructor(t,i){super(i);this.code=t}code},xi=(n,e)=>n instanceof ir&&n.code===e;async function BS(n){let e=await n.text();try{let{code:i,message:s}=JSON.parse(e);if(typeof i=="string")return new ir(i,typeof s=="string"?s:i)}catch{}let t=[502,503,504].includes(n.status)?"unavailable":"unknown";return new ir(t,`HTTP ${n.status} ${n.statusText}`)}
var Kl=class{constructor(e){this.listener=e}listener;#e=sessionStorage.getItem(Od)??"";#t;#n=new Map;get hasToken(){return this.#e!==""}forgetToken(){sessionStorage.removeItem(Od),this.#e=""}async send(e,t,i,s=!1){let r=Symbol();try{for(;;){let o=this.#e,a=await this.#i(e,t,o,i);if(i.throwIfAborted(),!(a instanceof ir))return a;if(a.code==="unauthenticated")this.#r(r,void 0),o===this.#e&&await this.#s(
a);else if(a.code==="unavailable"&&!s)this.#r(r,a.message),await ns(OS,i);else throw a}}finally{this.#r(r,void 0)}}async#i(e,t,i,s){let r=new Headers(t?{"content-type":"application/proto"}:{});i&&r.set("authorization",`Bearer ${i}`);try{let a=await fetch(e,{method:t?"POST":"GET",headers:r,body:t,signal:s});return a.ok?new Uint8Array(await a.arrayBuffer()):await BS(a)}catch{return new ir("unavailab\
le","The daemon does not answer")}}#s(e){return this.#t??=this.listener.askToken(this.hasToken?e.message:void 0).then(t=>{sessionStorage.setItem(Od,t),this.#e=t,this.#t=void 0}),this.#t}#r(e,t){if(t!==void 0)this.#n.set(e,t);else if(!this.#n.delete(e))return;this.listener.outage([...this.#n.values()][0])}},aa=class{constructor(e,t){this.connection=e;this.signal=t}connection;signal;async call(e,t,{
once:i=!1}={}){let s=Ld(e.input,ws(e.input,t)),r=`${e.parent.typeName}/${e.name}`;return nr(e.output,await this.connection.send(r,s,this.signal,i))}async text(e){return new TextDecoder().decode(await this.connection.send(e,null,this.signal))}};function Di(n,e,...t){if(t.length>0)throw new Error;return n.services[e]}var Ui=Rn("ChpodWxsd2lyZS92MS9nZW9tZXRyeS5wcm90bxILaHVsbHdpcmUudjEiJwoEVmVjMxIJCgF4GAEgASgBEgkKAXkYAiABKAESCQoBehgDIAEoASIyCgRRdWF0EgkKAXgYASABKAISCQoBeRgCIAEoAhIJCgF6GAMgASgCEgkKAXcYBCABKAIiUAoEUG9zZRIjCghwb3NpdGlvbhgBIAEoCzIRLmh1bGx3aXJlLnYxLlZlYzMSIwoIcm90YXRpb24YAiABKAsyES5odWxsd2lyZS52MS5RdWF0Ii0KBVBvc2VzEhEKCXBvc2l0aW9ucxgBIAEoDBIRCglyb3RhdGlvbnMYAiABKAwiVgoKUGxhY2VtZW50cxIOCgZzaGFwZXMYASADK\
AkSFQoNc2hhcGVfaW5kaWNlcxgCIAEoDBIhCgVwb3NlcxgDIAEoCzISLmh1bGx3aXJlLnYxLlBvc2VzItABCghDb250YWN0cxIOCgZib2RpZXMYASABKAwSDQoFcGFydHMYAiABKAwSEQoJZGlzdGFuY2VzGAMgASgMEg8KB25vcm1hbHMYBCABKAwSFAoMcG9pbnRfY291bnRzGAUgASgMEg4KBnBvaW50cxgGIAEoDBITCgtzZXBhcmF0aW9ucxgHIAEoDBIRCglwb2ludF9pZHMYCCABKAwSEQoJZnJhY3Rpb25zGAkgASgMEg0KBXBhaXJzGAogASgMEhEKCXRydW5jYXRlZBgLIAEoDCImCgVFcnJvchIMCgRjb2RlGAEgASgFEg8KB21lc\
3NhZ2UYAiABKAkqggEKBkRldGFpbBIWChJERVRBSUxfVU5TUEVDSUZJRUQQABIQCgxERVRBSUxfRkxBR1MQARISCg5ERVRBSUxfREVFUEVTVBACEhMKD0RFVEFJTF9NQU5JRk9MRBADEhIKDkRFVEFJTF9QT0xZR09OEAQSEQoNREVUQUlMX0VWRU5UUxAFYgZwcm90bzM");var ql=Rn("ChxodWxsd2lyZS92MS9zaW11bGF0aW9uLnByb3RvEgtodWxsd2lyZS52MSLKAwoKU2ltdWxhdGlvbhIiCgdncmF2aXR5GAEgASgLMhEuaHVsbHdpcmUudjEuVmVjMxIgChNzdWJzdGVwc19wZXJfc2Vjb25kGAIgASgNSACIAQESIQoUbWF4X2ludGVydmFsX3NlY29uZHMYAyABKAJIAYgBARIbCg5jb250YWN0X29mZnNldBgEIAEoAkgCiAEBEh0KEGJvdW5jZV90aHJlc2hvbGQYBSABKAJIA4gBARIkChdtYXhfZGVwZW5ldHJhdGlvbl9zcGVlZBgGIAEoAkgEiAEBEhYKCW1heF9zcGVlZBgHIAEoAkgFiAEBEhgKC3NsZ\
WVwX3NwZWVkGAggASgCSAaIAQESGgoNc2xlZXBfc2Vjb25kcxgJIAEoAkgHiAEBQhYKFF9zdWJzdGVwc19wZXJfc2Vjb25kQhcKFV9tYXhfaW50ZXJ2YWxfc2Vjb25kc0IRCg9fY29udGFjdF9vZmZzZXRCEwoRX2JvdW5jZV90aHJlc2hvbGRCGgoYX21heF9kZXBlbmV0cmF0aW9uX3NwZWVkQgwKCl9tYXhfc3BlZWRCDgoMX3NsZWVwX3NwZWVkQhAKDl9zbGVlcF9zZWNvbmRzIqQCCghNYXRlcmlhbBIcCg9zdGF0aWNfZnJpY3Rpb24YASABKAJIAIgBARIdChBkeW5hbWljX2ZyaWN0aW9uGAIgASgCSAGIAQESEgoKYm91bmNpbmVzc\
xgDIAEoAhIuChBmcmljdGlvbl9jb21iaW5lGAQgASgOMhQuaHVsbHdpcmUudjEuQ29tYmluZRIsCg5ib3VuY2VfY29tYmluZRgFIAEoDjIULmh1bGx3aXJlLnYxLkNvbWJpbmUSEwoLcmVzdF9vZmZzZXQYBiABKAISKwoQc3VyZmFjZV92ZWxvY2l0eRgHIAEoCzIRLmh1bGx3aXJlLnYxLlZlYzNCEgoQX3N0YXRpY19mcmljdGlvbkITChFfZHluYW1pY19mcmljdGlvbiIsCglBeGlzTG9ja3MSCQoBeBgBIAEoCBIJCgF5GAIgASgIEgkKAXoYAyABKAgiuAQKCVJpZ2lkQm9keRIRCgRtYXNzGAEgASgCSACIAQESFAoHZGVuc2l0eRgCI\
AEoAkgBiAEBEikKDmNlbnRlcl9vZl9tYXNzGAMgASgLMhEuaHVsbHdpcmUudjEuVmVjMxIiCgdpbmVydGlhGAQgASgLMhEuaHVsbHdpcmUudjEuVmVjMxIrChBpbmVydGlhX3JvdGF0aW9uGAUgASgLMhEuaHVsbHdpcmUudjEuUXVhdBIjCgh2ZWxvY2l0eRgGIAEoCzIRLmh1bGx3aXJlLnYxLlZlYzMSKwoQYW5ndWxhcl92ZWxvY2l0eRgHIAEoCzIRLmh1bGx3aXJlLnYxLlZlYzMSFgoObGluZWFyX2RhbXBpbmcYCCABKAISHAoPYW5ndWxhcl9kYW1waW5nGAkgASgCSAKIAQESGgoNZ3Jhdml0eV9zY2FsZRgKIAEoAkgDiAEBEh4KE\
W1heF9hbmd1bGFyX3NwZWVkGAsgASgCSASIAQESLQoNbG9ja19wb3NpdGlvbhgMIAEoCzIWLmh1bGx3aXJlLnYxLkF4aXNMb2NrcxItCg1sb2NrX3JvdGF0aW9uGA0gASgLMhYuaHVsbHdpcmUudjEuQXhpc0xvY2tzEhMKC25ldmVyX3NsZWVwGA4gASgIQgcKBV9tYXNzQgoKCF9kZW5zaXR5QhIKEF9hbmd1bGFyX2RhbXBpbmdCEAoOX2dyYXZpdHlfc2NhbGVCFAoSX21heF9hbmd1bGFyX3NwZWVkIj0KClZlbG9jaXRpZXMSDgoGYm9kaWVzGAEgASgMEg4KBmxpbmVhchgCIAEoDBIPCgdhbmd1bGFyGAMgASgMIm8KBkZvcmNlcxIkC\
gRtb2RlGAEgASgOMhYuaHVsbHdpcmUudjEuRm9yY2VNb2RlEg4KBmJvZGllcxgCIAEoDBIOCgZmb3JjZXMYAyABKAwSDgoGcG9pbnRzGAQgASgMEg8KB3RvcnF1ZXMYBSABKAwibwoISW1wdWxzZXMSDgoGYm9kaWVzGAEgASgMEg0KBXBhcnRzGAIgASgMEhEKCXBvaW50X2lkcxgDIAEoDBIOCgZwb2ludHMYBCABKAwSDwoHbm9ybWFscxgFIAEoDBIQCghpbXB1bHNlcxgGIAEoDCJBCgtKb2ludFNwcmluZxIRCglzdGlmZm5lc3MYASABKAISDwoHZGFtcGluZxgCIAEoAhIOCgZ0YXJnZXQYAyABKAIiQQoKSm9pbnRNb3RvchINCgVzc\
GVlZBgBIAEoAhIWCgltYXhfZm9yY2UYAiABKAJIAIgBAUIMCgpfbWF4X2ZvcmNlIqMECgVKb2ludBIKCgJpZBgBIAEoDRIkCgR0eXBlGAIgASgOMhYuaHVsbHdpcmUudjEuSm9pbnRUeXBlEgwKBGJvZHkYAyABKA0SFgoJY29ubmVjdGVkGAQgASgNSACIAQESIQoGYW5jaG9yGAUgASgLMhEuaHVsbHdpcmUudjEuVmVjMxIfCgRheGlzGAYgASgLMhEuaHVsbHdpcmUudjEuVmVjMxIrChBjb25uZWN0ZWRfYW5jaG9yGAcgASgLMhEuaHVsbHdpcmUudjEuVmVjMxIoCg1yZXN0X3JvdGF0aW9uGAggASgLMhEuaHVsbHdpcmUudjEuUXVhd\
BISCgVsb3dlchgJIAEoAkgBiAEBEhIKBXVwcGVyGAogASgCSAKIAQESFgoJbWF4X3N3aW5nGAsgASgCSAOIAQESKAoGc3ByaW5nGAwgASgLMhguaHVsbHdpcmUudjEuSm9pbnRTcHJpbmcSJgoFbW90b3IYDSABKAsyFy5odWxsd2lyZS52MS5Kb2ludE1vdG9yEhgKC2JyZWFrX2ZvcmNlGA4gASgCSASIAQESGQoMYnJlYWtfdG9ycXVlGA8gASgCSAWIAQESDwoHY29sbGlkZRgQIAEoCEIMCgpfY29ubmVjdGVkQggKBl9sb3dlckIICgZfdXBwZXJCDAoKX21heF9zd2luZ0IOCgxfYnJlYWtfZm9yY2VCDwoNX2JyZWFrX3RvcnF1ZSJMC\
gxKb2ludFRhcmdldHMSDgoGam9pbnRzGAEgASgMEhYKDnNwcmluZ190YXJnZXRzGAIgASgMEhQKDG1vdG9yX3NwZWVkcxgDIAEoDCJRCgtKb2ludFN0YXRlcxIOCgZqb2ludHMYASABKAwSEQoJcG9zaXRpb25zGAIgASgMEg4KBmZvcmNlcxgDIAEoDBIPCgd0b3JxdWVzGAQgASgMIlkKCVNsaXBDdXJ2ZRIRCglwZWFrX3NsaXAYASABKAISEQoJcGVha19ncmlwGAIgASgCEhIKCnNsaWRlX3NsaXAYAyABKAISEgoKc2xpZGVfZ3JpcBgEIAEoAiLCAwoFV2hlZWwSCgoCaWQYASABKA0SDAoEYm9keRgCIAEoDRIgCgVtb3VudBgDIAEoC\
zIRLmh1bGx3aXJlLnYxLlZlYzMSHQoCdXAYBCABKAsyES5odWxsd2lyZS52MS5WZWMzEiIKB2ZvcndhcmQYBSABKAsyES5odWxsd2lyZS52MS5WZWMzEhMKBnJhZGl1cxgGIAEoAkgAiAEBEhEKBG1hc3MYByABKAJIAYgBARITCgZ0cmF2ZWwYCCABKAJIAogBARIWCglzdGlmZm5lc3MYCSABKAJIA4gBARIUCgdkYW1waW5nGAogASgCSASIAQESLAoMbG9uZ2l0dWRpbmFsGAsgASgLMhYuaHVsbHdpcmUudjEuU2xpcEN1cnZlEicKB2xhdGVyYWwYDCABKAsyFi5odWxsd2lyZS52MS5TbGlwQ3VydmUSFAoMbW90b3JfdG9ycXVlGA0gA\
SgCEhQKDGJyYWtlX3RvcnF1ZRgOIAEoAhITCgtzdGVlcl9hbmdsZRgPIAEoAkIJCgdfcmFkaXVzQgcKBV9tYXNzQgkKB190cmF2ZWxCDAoKX3N0aWZmbmVzc0IKCghfZGFtcGluZyJhCgtXaGVlbElucHV0cxIOCgZ3aGVlbHMYASABKAwSFQoNbW90b3JfdG9ycXVlcxgCIAEoDBIVCg1icmFrZV90b3JxdWVzGAMgASgMEhQKDHN0ZWVyX2FuZ2xlcxgEIAEoDCLnAQoLV2hlZWxTdGF0ZXMSDgoGd2hlZWxzGAEgASgMEhIKCmV4dGVuc2lvbnMYAiABKAwSEwoLc3Bpbl9hbmdsZXMYAyABKAwSEwoLc3Bpbl9zcGVlZHMYBCABKAwSEAoIZ\
3JvdW5kZWQYBSADKAgSFQoNZ3JvdW5kX2JvZGllcxgGIAEoDBIOCgZwb2ludHMYByABKAwSDwoHbm9ybWFscxgIIAEoDBINCgVsb2FkcxgJIAEoDBIaChJsb25naXR1ZGluYWxfc2xpcHMYCiABKAwSFQoNbGF0ZXJhbF9zbGlwcxgLIAEoDCp3CgdDb21iaW5lEhcKE0NPTUJJTkVfVU5TUEVDSUZJRUQQABITCg9DT01CSU5FX0FWRVJBR0UQARITCg9DT01CSU5FX01JTklNVU0QAhIUChBDT01CSU5FX01VTFRJUExZEAMSEwoPQ09NQklORV9NQVhJTVVNEAQqkgEKCUZvcmNlTW9kZRIaChZGT1JDRV9NT0RFX1VOU1BFQ0lGSUVEEAASF\
AoQRk9SQ0VfTU9ERV9GT1JDRRABEhsKF0ZPUkNFX01PREVfQUNDRUxFUkFUSU9OEAISFgoSRk9SQ0VfTU9ERV9JTVBVTFNFEAMSHgoaRk9SQ0VfTU9ERV9WRUxPQ0lUWV9DSEFOR0UQBCqWAQoJSm9pbnRUeXBlEhoKFkpPSU5UX1RZUEVfVU5TUEVDSUZJRUQQABIUChBKT0lOVF9UWVBFX0ZJWEVEEAESFAoQSk9JTlRfVFlQRV9ISU5HRRACEhUKEUpPSU5UX1RZUEVfU0xJREVSEAMSEwoPSk9JTlRfVFlQRV9CQUxMEAQSFQoRSk9JTlRfVFlQRV9TUFJJTkcQBWIGcHJvdG8z",[Ui]);var Bd=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.AVERAGE=1]="AVERAGE",r[r.MINIMUM=2]="MINIMUM",r[r.MULTIPLY=3]="MULTIPLY",r[r.MAXIMUM=4]="MAXIMUM",r))(Bd||{});var jl=(o=>(o[o.UNSPECIFIED=0]="UNSPECIFIED",o[o.FIXED=1]="FIXED",o[o.HINGE=2]="HINGE",o[o.SLIDER=3]="SLIDER",o[o.BALL=4]="BALL",o[o.SPRING=5]="SPRING",o))(jl||{});var Gd=Rn("ChhodWxsd2lyZS92MS9zY2VuZXMucHJvdG8SC2h1bGx3aXJlLnYxIskBCgxTY2VuZU9wdGlvbnMSDgoGbWFyZ2luGAEgASgCEhcKD2hpc3Rvcnlfc2Vjb25kcxgCIAEoARIdChVleHRyYXBvbGF0aW9uX3NlY29uZHMYAyABKAESHQoVZHluYW1pY19jb250YWN0c19vbmx5GAQgASgIEhQKDGlkbGVfc2Vjb25kcxgFIAEoARIPCgdkdXJhYmxlGAYgASgIEisKCnNpbXVsYXRpb24YByABKAsyFy5odWxsd2lyZS52MS5TaW11bGF0aW9uIv4CCgRCb2R5EgoKAmlkGAEgASgNEg0KBXNoYXBlGAIgASgJEh8KBHBvc2UYAyABK\
AsyES5odWxsd2lyZS52MS5Qb3NlEiMKBHR5cGUYBCABKA4yFS5odWxsd2lyZS52MS5Cb2R5VHlwZRIPCgd0cmlnZ2VyGAUgASgIEhMKBmxheWVycxgGIAEoDUgAiAEBEhEKBG1hc2sYByABKA1IAYgBARINCgVncm91cBgIIAEoDRIpCglkZXRlY3Rpb24YCSABKA4yFi5odWxsd2lyZS52MS5EZXRlY3Rpb24SDgoGaWdub3JlGAogASgMEg4KBm1hcmdpbhgLIAEoAhITCgZwYXJlbnQYDCABKA1IAogBARIlCgVyaWdpZBgNIAEoCzIWLmh1bGx3aXJlLnYxLlJpZ2lkQm9keRInCghtYXRlcmlhbBgOIAEoCzIVLmh1bGx3aXJlLnYxLk1hd\
GVyaWFsQgkKB19sYXllcnNCBwoFX21hc2tCCQoHX3BhcmVudCKpBQoLU3RlcFJlcXVlc3QSDQoFc2NlbmUYASABKAkSDAoEdGljaxgCIAEoBBIRCgR0aW1lGAMgASgBSACIAQESDgoGcmVtb3ZlGAQgASgMEh4KA3B1dBgFIAMoCzIRLmh1bGx3aXJlLnYxLkJvZHkSDQoFbW92ZWQYBiABKAwSIQoFcG9zZXMYByABKAsyEi5odWxsd2lyZS52MS5Qb3NlcxIjCgZkZXRhaWwYCCABKA4yEy5odWxsd2lyZS52MS5EZXRhaWwSJQoHcXVlcmllcxgJIAEoCzIULmh1bGx3aXJlLnYxLlF1ZXJpZXMSEAoIaW5zdGFuY2UYCiABKAYSDQoFZXBvY\
2gYCyABKAQSGAoQZm9sbG93c19wcmV2aW91cxgMIAEoCBIVCg1yZW1vdmVfam9pbnRzGA0gASgMEhUKDXJlbW92ZV93aGVlbHMYDiABKAwSJgoKcHV0X2pvaW50cxgPIAMoCzISLmh1bGx3aXJlLnYxLkpvaW50EiYKCnB1dF93aGVlbHMYECADKAsyEi5odWxsd2lyZS52MS5XaGVlbBIwCg1qb2ludF90YXJnZXRzGBEgASgLMhkuaHVsbHdpcmUudjEuSm9pbnRUYXJnZXRzEi4KDHdoZWVsX2lucHV0cxgSIAEoCzIYLmh1bGx3aXJlLnYxLldoZWVsSW5wdXRzEisKCnZlbG9jaXRpZXMYEyABKAsyFy5odWxsd2lyZS52MS5WZWxvY2l0a\
WVzEiMKBmZvcmNlcxgUIAMoCzITLmh1bGx3aXJlLnYxLkZvcmNlcxIMCgR3YWtlGBUgASgMEg0KBXNsZWVwGBYgASgMEg4KBnBhdXNlZBgXIAEoCBIZChFyZXBvcnRfdmVsb2NpdGllcxgYIAEoCEIHCgVfdGltZSItCgpQYWlyRXZlbnRzEg8KB2VudGVyZWQYASABKAwSDgoGZXhpdGVkGAIgASgMIvUECgxTdGVwUmVzcG9uc2USDAoEdGljaxgBIAEoBBIMCgR0aW1lGAIgASgBEiEKBWVycm9yGAMgASgLMhIuaHVsbHdpcmUudjEuRXJyb3ISJwoIY29udGFjdHMYBCABKAsyFS5odWxsd2lyZS52MS5Db250YWN0cxIrCgpjb2xsaXNpb\
25zGAUgASgLMhcuaHVsbHdpcmUudjEuUGFpckV2ZW50cxIpCgh0cmlnZ2VycxgGIAEoCzIXLmh1bGx3aXJlLnYxLlBhaXJFdmVudHMSJgoHaW1wYWN0cxgHIAEoCzIVLmh1bGx3aXJlLnYxLkNvbnRhY3RzEiUKB2Fuc3dlcnMYCCABKAsyFC5odWxsd2lyZS52MS5BbnN3ZXJzEiUKBG5lYXIYCSABKAsyFy5odWxsd2lyZS52MS5QYWlyRXZlbnRzEhAKCGluc3RhbmNlGAogASgGEg0KBWVwb2NoGAsgASgEEg0KBW1vdmVkGAwgASgMEiEKBXBvc2VzGA0gASgLMhIuaHVsbHdpcmUudjEuUG9zZXMSKwoKdmVsb2NpdGllcxgOIAEoCzIXL\
mh1bGx3aXJlLnYxLlZlbG9jaXRpZXMSJwoIaW1wdWxzZXMYDyABKAsyFS5odWxsd2lyZS52MS5JbXB1bHNlcxINCgVzbGVwdBgQIAEoDBIMCgR3b2tlGBEgASgMEhUKDWJyb2tlbl9qb2ludHMYEiABKAwSKAoGam9pbnRzGBMgASgLMhguaHVsbHdpcmUudjEuSm9pbnRTdGF0ZXMSKAoGd2hlZWxzGBQgASgLMhguaHVsbHdpcmUudjEuV2hlZWxTdGF0ZXMiVQoEVmlldxINCgV0aW1lcxgBIAEoDBINCgVtYXNrcxgCIAEoDBIVCg1pZ25vcmVfZ3JvdXBzGAMgASgMEhgKEGluY2x1ZGVfdHJpZ2dlcnMYBCABKAgiYQoEUmF5cxIPCgdvc\
mlnaW5zGAEgASgMEhUKDWRpc3BsYWNlbWVudHMYAiABKAwSHwoEdmlldxgDIAEoCzIRLmh1bGx3aXJlLnYxLlZpZXcSEAoIYWxsX2hpdHMYBCABKAgiewoHUmF5SGl0cxIMCgRyYXlzGAEgASgMEg4KBmJvZGllcxgCIAEoDBINCgVwYXJ0cxgDIAEoDBIRCglmcmFjdGlvbnMYBCABKAwSDgoGcG9pbnRzGAUgASgMEg8KB25vcm1hbHMYBiABKAwSDwoHZXhwaXJlZBgHIAEoDCKeAgoGUHJvYmVzEicKBmJvZGllcxgBIAEoCzIXLmh1bGx3aXJlLnYxLlBsYWNlbWVudHMSIwoGZGV0YWlsGAIgASgOMhMuaHVsbHdpcmUudjEuRGV0YWlsE\
g4KBm1hcmdpbhgDIAEoAhIlCgllbmRfcG9zZXMYBCABKAsyEi5odWxsd2lyZS52MS5Qb3NlcxIfCgR2aWV3GAUgASgLMhEuaHVsbHdpcmUudjEuVmlldxIUCgxuZWFyZXN0X29ubHkYBiABKAgSEAoIc2V0X3NpemUYByABKA0SEgoKc2VsZl9wYWlycxgIIAEoDBIYChBjbG9zZXN0X2FwcHJvYWNoGAkgASgIEhgKEGFwcHJvYWNoaW5nX29ubHkYCiABKAgigQEKCVByb2JlSGl0cxIMCgRoaXRzGAEgAygIEicKCGNvbnRhY3RzGAIgASgLMhUuaHVsbHdpcmUudjEuQ29udGFjdHMSLAoNc2VsZl9jb250YWN0cxgDIAEoCzIVLmh1bGx3a\
XJlLnYxLkNvbnRhY3RzEg8KB2V4cGlyZWQYBCABKAwi7wEKBlNsaWRlcxInCgZib2RpZXMYASABKAsyFy5odWxsd2lyZS52MS5QbGFjZW1lbnRzEhUKDWRpc3BsYWNlbWVudHMYAiABKAwSHwoEdmlldxgDIAEoCzIRLmh1bGx3aXJlLnYxLlZpZXcSHQoCdXAYBCABKAsyES5odWxsd2lyZS52MS5WZWMzEh4KEW1heF9zbG9wZV9kZWdyZWVzGAUgASgCSACIAQESEwoLc3RlcF9oZWlnaHQYBiABKAISEQoEc2tpbhgHIAEoAkgBiAEBQhQKEl9tYXhfc2xvcGVfZGVncmVlc0IHCgVfc2tpbiKTAQoJU2xpZGVFbmRzEhEKCXBvc2l0aW9uc\
xgBIAEoDBIPCgdibG9ja2VkGAIgAygIEhAKCGdyb3VuZGVkGAMgAygIEhYKDmdyb3VuZF9ub3JtYWxzGAQgASgMEicKCGNvbnRhY3RzGAUgASgLMhUuaHVsbHdpcmUudjEuQ29udGFjdHMSDwoHZXhwaXJlZBgGIAEoDCJ0CgdRdWVyaWVzEh8KBHJheXMYASADKAsyES5odWxsd2lyZS52MS5SYXlzEiMKBnByb2JlcxgCIAMoCzITLmh1bGx3aXJlLnYxLlByb2JlcxIjCgZzbGlkZXMYAyADKAsyEy5odWxsd2lyZS52MS5TbGlkZXMioAEKB0Fuc3dlcnMSIgoEcmF5cxgBIAMoCzIULmh1bGx3aXJlLnYxLlJheUhpdHMSJgoGcHJvYmVzG\
AIgAygLMhYuaHVsbHdpcmUudjEuUHJvYmVIaXRzEiEKBWVycm9yGAMgASgLMhIuaHVsbHdpcmUudjEuRXJyb3ISJgoGc2xpZGVzGAQgAygLMhYuaHVsbHdpcmUudjEuU2xpZGVFbmRzInIKDFF1ZXJ5UmVxdWVzdBILCgN0YWcYASABKAQSDQoFc2NlbmUYAiABKAkSJQoHcXVlcmllcxgDIAEoCzIULmh1bGx3aXJlLnYxLlF1ZXJpZXMSEAoIaW5zdGFuY2UYBCABKAYSDQoFZXBvY2gYBSABKAQilQEKDVF1ZXJ5UmVzcG9uc2USCwoDdGFnGAEgASgEEiEKBWVycm9yGAIgASgLMhIuaHVsbHdpcmUudjEuRXJyb3ISDAoEdGljaxgDIAEoB\
BIlCgdhbnN3ZXJzGAQgASgLMhQuaHVsbHdpcmUudjEuQW5zd2VycxIQCghpbnN0YW5jZRgFIAEoBhINCgVlcG9jaBgGIAEoBCLBAQoJU2NlbmVJbmZvEgwKBG5hbWUYASABKAkSKgoHb3B0aW9ucxgCIAEoCzIZLmh1bGx3aXJlLnYxLlNjZW5lT3B0aW9ucxIMCgR0aWNrGAMgASgEEgwKBHRpbWUYBCABKAESEgoKYm9keV9jb3VudBgFIAEoDRIQCghpbnN0YW5jZRgGIAEoBhITCgtvbGRlc3RfdGltZRgHIAEoARIUCgxtZW1vcnlfYnl0ZXMYCCABKAQSDQoFZXBvY2gYCSABKAQiTwoSQ3JlYXRlU2NlbmVSZXF1ZXN0Eg0KBXNjZW5lG\
AEgASgJEioKB29wdGlvbnMYAiABKAsyGS5odWxsd2lyZS52MS5TY2VuZU9wdGlvbnMiOwoTQ3JlYXRlU2NlbmVSZXNwb25zZRIkCgRpbmZvGAEgASgLMhYuaHVsbHdpcmUudjEuU2NlbmVJbmZvIjgKD0dldFNjZW5lUmVxdWVzdBINCgVzY2VuZRgBIAEoCRIWCg5pbmNsdWRlX2JvZGllcxgCIAEoCCKzAQoQR2V0U2NlbmVSZXNwb25zZRIkCgRpbmZvGAEgASgLMhYuaHVsbHdpcmUudjEuU2NlbmVJbmZvEiEKBmJvZGllcxgCIAMoCzIRLmh1bGx3aXJlLnYxLkJvZHkSIgoGam9pbnRzGAMgAygLMhIuaHVsbHdpcmUudjEuSm9pbnQSI\
goGd2hlZWxzGAQgAygLMhIuaHVsbHdpcmUudjEuV2hlZWwSDgoGYXNsZWVwGAUgASgMIjoKEUxpc3RTY2VuZXNSZXF1ZXN0EhEKCXBhZ2Vfc2l6ZRgBIAEoBRISCgpwYWdlX3Rva2VuGAIgASgJIlUKEkxpc3RTY2VuZXNSZXNwb25zZRImCgZzY2VuZXMYASADKAsyFi5odWxsd2lyZS52MS5TY2VuZUluZm8SFwoPbmV4dF9wYWdlX3Rva2VuGAIgASgJIjUKEkRlbGV0ZVNjZW5lUmVxdWVzdBINCgVzY2VuZRgBIAEoCRIQCghpbnN0YW5jZRgCIAEoBiIVChNEZWxldGVTY2VuZVJlc3BvbnNlIlYKDFdhdGNoUmVxdWVzdBINCgVzY2VuZ\
RgBIAEoCRIQCghpbnN0YW5jZRgCIAEoBhIWCg5pbmNsdWRlX2JvZGllcxgDIAEoCBINCgVlcG9jaBgEIAEoBCKxAwoNV2F0Y2hSZXNwb25zZRIMCgR0aWNrGAEgASgEEgwKBHRpbWUYAiABKAESEAoIaW5zdGFuY2UYAyABKAYSEAoIc25hcHNob3QYBCABKAgSEwoLZmVsbF9iZWhpbmQYBSABKAgSKwoKY29sbGlzaW9ucxgGIAEoCzIXLmh1bGx3aXJlLnYxLlBhaXJFdmVudHMSKQoIdHJpZ2dlcnMYByABKAsyFy5odWxsd2lyZS52MS5QYWlyRXZlbnRzEiUKBG5lYXIYCCABKAsyFy5odWxsd2lyZS52MS5QYWlyRXZlbnRzEiYKB2ltc\
GFjdHMYCSABKAsyFS5odWxsd2lyZS52MS5Db250YWN0cxIPCgdyZW1vdmVkGAogASgMEh4KA3B1dBgLIAMoCzIRLmh1bGx3aXJlLnYxLkJvZHkSDQoFbW92ZWQYDCABKAwSIQoFcG9zZXMYDSABKAsyEi5odWxsd2lyZS52MS5Qb3NlcxINCgVlcG9jaBgOIAEoBBINCgVzbGVwdBgPIAEoDBIMCgR3b2tlGBAgASgMEhUKDWJyb2tlbl9qb2ludHMYESABKAwiPAoSRXhwb3J0U2NlbmVSZXF1ZXN0Eg0KBXNjZW5lGAEgASgJEhcKD2luY2x1ZGVfaGlzdG9yeRgCIAEoCCIjChNFeHBvcnRTY2VuZVJlc3BvbnNlEgwKBGRhdGEYASABKAwiM\
QoSSW1wb3J0U2NlbmVSZXF1ZXN0Eg0KBXNjZW5lGAEgASgJEgwKBGRhdGEYAiABKAwiOwoTSW1wb3J0U2NlbmVSZXNwb25zZRIkCgRpbmZvGAEgASgLMhYuaHVsbHdpcmUudjEuU2NlbmVJbmZvKmsKCEJvZHlUeXBlEhkKFUJPRFlfVFlQRV9VTlNQRUNJRklFRBAAEhQKEEJPRFlfVFlQRV9TVEFUSUMQARIXChNCT0RZX1RZUEVfS0lORU1BVElDEAISFQoRQk9EWV9UWVBFX0RZTkFNSUMQAyqVAQoJRGV0ZWN0aW9uEhkKFURFVEVDVElPTl9VTlNQRUNJRklFRBAAEhYKEkRFVEVDVElPTl9ESVNDUkVURRABEhgKFERFVEVDVElPTl9DT\
05USU5VT1VTEAISIAocREVURUNUSU9OX0NPTlRJTlVPVVNfRFlOQU1JQxADEhkKFURFVEVDVElPTl9TUEVDVUxBVElWRRAEMsIGCgxTY2VuZVNlcnZpY2USUAoLQ3JlYXRlU2NlbmUSHy5odWxsd2lyZS52MS5DcmVhdGVTY2VuZVJlcXVlc3QaIC5odWxsd2lyZS52MS5DcmVhdGVTY2VuZVJlc3BvbnNlEkcKCEdldFNjZW5lEhwuaHVsbHdpcmUudjEuR2V0U2NlbmVSZXF1ZXN0Gh0uaHVsbHdpcmUudjEuR2V0U2NlbmVSZXNwb25zZRJNCgpMaXN0U2NlbmVzEh4uaHVsbHdpcmUudjEuTGlzdFNjZW5lc1JlcXVlc3QaHy5odWxsd2lyZ\
S52MS5MaXN0U2NlbmVzUmVzcG9uc2USUAoLRGVsZXRlU2NlbmUSHy5odWxsd2lyZS52MS5EZWxldGVTY2VuZVJlcXVlc3QaIC5odWxsd2lyZS52MS5EZWxldGVTY2VuZVJlc3BvbnNlEjsKBFN0ZXASGC5odWxsd2lyZS52MS5TdGVwUmVxdWVzdBoZLmh1bGx3aXJlLnYxLlN0ZXBSZXNwb25zZRJFCgpTdHJlYW1TdGVwEhguaHVsbHdpcmUudjEuU3RlcFJlcXVlc3QaGS5odWxsd2lyZS52MS5TdGVwUmVzcG9uc2UoATABEj4KBVF1ZXJ5EhkuaHVsbHdpcmUudjEuUXVlcnlSZXF1ZXN0GhouaHVsbHdpcmUudjEuUXVlcnlSZXNwb25zZ\
RJICgtTdHJlYW1RdWVyeRIZLmh1bGx3aXJlLnYxLlF1ZXJ5UmVxdWVzdBoaLmh1bGx3aXJlLnYxLlF1ZXJ5UmVzcG9uc2UoATABEkAKBVdhdGNoEhkuaHVsbHdpcmUudjEuV2F0Y2hSZXF1ZXN0GhouaHVsbHdpcmUudjEuV2F0Y2hSZXNwb25zZTABElIKC0V4cG9ydFNjZW5lEh8uaHVsbHdpcmUudjEuRXhwb3J0U2NlbmVSZXF1ZXN0GiAuaHVsbHdpcmUudjEuRXhwb3J0U2NlbmVSZXNwb25zZTABElIKC0ltcG9ydFNjZW5lEh8uaHVsbHdpcmUudjEuSW1wb3J0U2NlbmVSZXF1ZXN0GiAuaHVsbHdpcmUudjEuSW1wb3J0U2NlbmVSZ\
XNwb25zZSgBYgZwcm90bzM",[Ui,ql]);var Vd=(r=>(r[r.UNSPECIFIED=0]="UNSPECIFIED",r[r.DISCRETE=1]="DISCRETE",r[r.CONTINUOUS=2]="CONTINUOUS",r[r.CONTINUOUS_DYNAMIC=3]="CONTINUOUS_DYNAMIC",r[r.SPECULATIVE=4]="SPECULATIVE",r))(Vd||{});var Ql=Di(Gd,0);var g0=Rn("CiVodWxsd2lyZS9pbnNwZWN0b3IvdjEvaW5zcGVjdG9yLnByb3RvEhVodWxsd2lyZS5pbnNwZWN0b3IudjEiUgoGQm9kaWVzEgsKA2lkcxgBIAEoDBIrCgpwbGFjZW1lbnRzGAIgASgLMhcuaHVsbHdpcmUudjEuUGxhY2VtZW50cxIOCgZzdGF0ZXMYAyABKAwigAMKBUV2ZW50Ei8KBGtpbmQYASABKA4yIS5odWxsd2lyZS5pbnNwZWN0b3IudjEuRXZlbnQuS2luZBIMCgR0aWNrGAIgASgEEgwKBHRpbWUYAyABKAESDgoGYm9keV9hGAQgASgNEg4KBmJvZHlfYhgFIAEoDRINCgVqb2ludBgGIAEoDSL6AQoES2luZBIUC\
hBLSU5EX1VOU1BFQ0lGSUVEEAASGgoWS0lORF9DT0xMSVNJT05fRU5URVJFRBABEhkKFUtJTkRfQ09MTElTSU9OX0VYSVRFRBACEhgKFEtJTkRfVFJJR0dFUl9FTlRFUkVEEAMSFwoTS0lORF9UUklHR0VSX0VYSVRFRBAEEhUKEUtJTkRfTkVBUl9FTlRFUkVEEAUSFAoQS0lORF9ORUFSX0VYSVRFRBAGEg8KC0tJTkRfSU1QQUNUEAcSDgoKS0lORF9TTEVQVBAIEg0KCUtJTkRfV09LRRAJEhUKEUtJTkRfSk9JTlRfQlJPS0VOEAoi2QEKD0dldEZyYW1lUmVxdWVzdBINCgVzY2VuZRgBIAEoCRIRCgR0aW1lGAIgASgBSACIAQESGQoRb\
WF4X2NvbnRhY3RfcGFpcnMYAyABKA0SEQoEYm9keRgEIAEoDUgBiAEBEhcKCmtub3duX3RpY2sYBSABKARIAogBARIYCgthZnRlcl9ldmVudBgGIAEoBEgDiAEBEhIKCm1heF9qb2ludHMYByABKA1CBwoFX3RpbWVCBwoFX2JvZHlCDQoLX2tub3duX3RpY2tCDgoMX2FmdGVyX2V2ZW50ItYDChBHZXRGcmFtZVJlc3BvbnNlEiQKBGluZm8YASABKAsyFi5odWxsd2lyZS52MS5TY2VuZUluZm8SDAoEdGltZRgCIAEoARItCgZib2RpZXMYAyABKAsyHS5odWxsd2lyZS5pbnNwZWN0b3IudjEuQm9kaWVzEicKCGNvbnRhY3RzGAQgASgLM\
hUuaHVsbHdpcmUudjEuQ29udGFjdHMSGgoSY29udGFjdF9wYWlyX2NvdW50GAUgASgNEioKDmNvbnRhY3RzX2Vycm9yGAYgASgLMhIuaHVsbHdpcmUudjEuRXJyb3ISHwoEYm9keRgHIAEoCzIRLmh1bGx3aXJlLnYxLkJvZHkSLAoGZXZlbnRzGAggAygLMhwuaHVsbHdpcmUuaW5zcGVjdG9yLnYxLkV2ZW50EhMKC2V2ZW50X2NvdW50GAkgASgEEiIKBmpvaW50cxgKIAMoCzISLmh1bGx3aXJlLnYxLkpvaW50EiIKBndoZWVscxgLIAMoCzISLmh1bGx3aXJlLnYxLldoZWVsEhgKEHdoZWVsX2V4dGVuc2lvbnMYDCABKAwSEwoLam9pb\
nRfY291bnQYDSABKA0SEwoLd2hlZWxfY291bnQYDiABKA0iZQoUUmVjb3JkUXVlcmllc1JlcXVlc3QSDQoFc2NlbmUYASABKAkSDwoHc2Vjb25kcxgCIAEoARINCgVjbGVhchgDIAEoCBITCgZyYWRpdXMYBCABKAJIAIgBAUIJCgdfcmFkaXVzIlAKFVJlY29yZFF1ZXJpZXNSZXNwb25zZRI3CglyZWNvcmRpbmcYASABKAsyJC5odWxsd2lyZS5pbnNwZWN0b3IudjEuUmVjb3JkaW5nSW5mbyJFCg1SZWNvcmRpbmdJbmZvEhQKDHNlY29uZHNfbGVmdBgBIAEoARINCgVjb3VudBgCIAEoDRIPCgdza2lwcGVkGAMgASgEIukECg1SZWNvc\
mRlZFF1ZXJ5Eg4KBnNlcmlhbBgBIAEoBBI3CgRraW5kGAIgASgOMikuaHVsbHdpcmUuaW5zcGVjdG9yLnYxLlJlY29yZGVkUXVlcnkuS2luZBIMCgR0aWNrGAMgASgEEhEKCXRpY2tfdGltZRgEIAEoARIMCgR0aW1lGAUgASgBEg8KB2V4cGlyZWQYBiABKAgSDAoEbWFzaxgHIAEoDRIUCgxpZ25vcmVfZ3JvdXAYCCABKA0SGAoQaW5jbHVkZV90cmlnZ2VycxgJIAEoCBINCgVzaGFwZRgKIAEoCRIgCgVzdGFydBgLIAEoCzIRLmh1bGx3aXJlLnYxLlBvc2USHgoDZW5kGAwgASgLMhEuaHVsbHdpcmUudjEuUG9zZRIiCgdyZWFjaGVkG\
A0gASgLMhEuaHVsbHdpcmUudjEuVmVjMxILCgNoaXQYDiABKAgSNgoEaGl0cxgPIAMoCzIoLmh1bGx3aXJlLmluc3BlY3Rvci52MS5SZWNvcmRlZFF1ZXJ5LkhpdBqKAQoDSGl0EgwKBGJvZHkYASABKA0SDAoEcGFydBgCIAEoDRIgCgVwb2ludBgDIAEoCzIRLmh1bGx3aXJlLnYxLlZlYzMSIQoGbm9ybWFsGAQgASgLMhEuaHVsbHdpcmUudjEuVmVjMxIQCghmcmFjdGlvbhgFIAEoAhIQCghkaXN0YW5jZRgGIAEoAiJKCgRLaW5kEhQKEEtJTkRfVU5TUEVDSUZJRUQQABIMCghLSU5EX1JBWRABEg4KCktJTkRfUFJPQkUQAhIOCgpLS\
U5EX1NMSURFEAMiQQoaTGlzdFJlY29yZGVkUXVlcmllc1JlcXVlc3QSDQoFc2NlbmUYASABKAkSFAoMYWZ0ZXJfc2VyaWFsGAIgASgEIo0BChtMaXN0UmVjb3JkZWRRdWVyaWVzUmVzcG9uc2USNwoJcmVjb3JkaW5nGAEgASgLMiQuaHVsbHdpcmUuaW5zcGVjdG9yLnYxLlJlY29yZGluZ0luZm8SNQoHcXVlcmllcxgCIAMoCzIkLmh1bGx3aXJlLmluc3BlY3Rvci52MS5SZWNvcmRlZFF1ZXJ5IjgKF0dldFJlY29yZGVkUXVlcnlSZXF1ZXN0Eg0KBXNjZW5lGAEgASgJEg4KBnNlcmlhbBgCIAEoBCKsAQoYR2V0UmVjb3JkZWRRdWVye\
VJlc3BvbnNlEjMKBXF1ZXJ5GAEgASgLMiQuaHVsbHdpcmUuaW5zcGVjdG9yLnYxLlJlY29yZGVkUXVlcnkSKwoEc2VlbhgCIAEoCzIdLmh1bGx3aXJlLmluc3BlY3Rvci52MS5Cb2RpZXMSLgoHYXRfdGljaxgDIAEoCzIdLmh1bGx3aXJlLmluc3BlY3Rvci52MS5Cb2RpZXMyzgMKEEluc3BlY3RvclNlcnZpY2USWwoIR2V0RnJhbWUSJi5odWxsd2lyZS5pbnNwZWN0b3IudjEuR2V0RnJhbWVSZXF1ZXN0GicuaHVsbHdpcmUuaW5zcGVjdG9yLnYxLkdldEZyYW1lUmVzcG9uc2USagoNUmVjb3JkUXVlcmllcxIrLmh1bGx3aXJlLmluc\
3BlY3Rvci52MS5SZWNvcmRRdWVyaWVzUmVxdWVzdBosLmh1bGx3aXJlLmluc3BlY3Rvci52MS5SZWNvcmRRdWVyaWVzUmVzcG9uc2USfAoTTGlzdFJlY29yZGVkUXVlcmllcxIxLmh1bGx3aXJlLmluc3BlY3Rvci52MS5MaXN0UmVjb3JkZWRRdWVyaWVzUmVxdWVzdBoyLmh1bGx3aXJlLmluc3BlY3Rvci52MS5MaXN0UmVjb3JkZWRRdWVyaWVzUmVzcG9uc2UScwoQR2V0UmVjb3JkZWRRdWVyeRIuLmh1bGx3aXJlLmluc3BlY3Rvci52MS5HZXRSZWNvcmRlZFF1ZXJ5UmVxdWVzdBovLmh1bGx3aXJlLmluc3BlY3Rvci52MS5HZXRSZ\
WNvcmRlZFF1ZXJ5UmVzcG9uc2ViBnByb3RvMw",[Ui,Gd,ql]);var y0=yi(g0,7);var Ts=Di(g0,0);var GS=Rn("ChtodWxsd2lyZS92MS9jb2xsaXNpb24ucHJvdG8SC2h1bGx3aXJlLnYxIhoKCFBhaXJMaXN0Eg4KBmJvZGllcxgBIAEoDCKxAgoOQ29sbGlkZVJlcXVlc3QSCwoDdGFnGAEgASgEEicKBmJvZGllcxgCIAEoCzIXLmh1bGx3aXJlLnYxLlBsYWNlbWVudHMSJgoFcGFpcnMYAyABKAsyFS5odWxsd2lyZS52MS5QYWlyTGlzdEgAEhMKCWFsbF9wYWlycxgEIAEoCEgAEiMKBmRldGFpbBgFIAEoDjITLmh1bGx3aXJlLnYxLkRldGFpbBIOCgZtYXJnaW4YBiABKAISJQoJZW5kX3Bvc2VzGAcgASgLMhIuaHVsbHdpcmUudjEuU\
G9zZXMSDwoHbWFyZ2lucxgIIAEoDBIYChBjbG9zZXN0X2FwcHJvYWNoGAkgASgIEhgKEGFwcHJvYWNoaW5nX29ubHkYCiABKAhCCwoJc2VsZWN0aW9uIngKD0NvbGxpZGVSZXNwb25zZRILCgN0YWcYASABKAQSIQoFZXJyb3IYAiABKAsyEi5odWxsd2lyZS52MS5FcnJvchIMCgRoaXRzGAMgAygIEicKCGNvbnRhY3RzGAQgASgLMhUuaHVsbHdpcmUudjEuQ29udGFjdHMieAoORXhwbGFpblJlcXVlc3QSDwoHc2hhcGVfYRgBIAEoCRIhCgZwb3NlX2EYAiABKAsyES5odWxsd2lyZS52MS5Qb3NlEg8KB3NoYXBlX2IYAyABKAkSIQoGc\
G9zZV9iGAQgASgLMhEuaHVsbHdpcmUudjEuUG9zZSLgAgoPRXhwbGFpblJlc3BvbnNlEgsKA2hpdBgBIAEoCBI6CgpmYWNlc19vZl9hGAIgASgLMiYuaHVsbHdpcmUudjEuRXhwbGFpblJlc3BvbnNlLkF4aXNRdWVyeRI6CgpmYWNlc19vZl9iGAMgASgLMiYuaHVsbHdpcmUudjEuRXhwbGFpblJlc3BvbnNlLkF4aXNRdWVyeRI1CgVlZGdlcxgEIAEoCzImLmh1bGx3aXJlLnYxLkV4cGxhaW5SZXNwb25zZS5BeGlzUXVlcnkSJwoIY29udGFjdHMYBSABKAsyFS5odWxsd2lyZS52MS5Db250YWN0cxpoCglBeGlzUXVlcnkSIQoGbm9yb\
WFsGAEgASgLMhEuaHVsbHdpcmUudjEuVmVjMxISCgpzZXBhcmF0aW9uGAIgASgCEhEKCWZlYXR1cmVfYRgDIAEoDRIRCglmZWF0dXJlX2IYBCABKA0y7gEKEENvbGxpc2lvblNlcnZpY2USRAoHQ29sbGlkZRIbLmh1bGx3aXJlLnYxLkNvbGxpZGVSZXF1ZXN0GhwuaHVsbHdpcmUudjEuQ29sbGlkZVJlc3BvbnNlEk4KDVN0cmVhbUNvbGxpZGUSGy5odWxsd2lyZS52MS5Db2xsaWRlUmVxdWVzdBocLmh1bGx3aXJlLnYxLkNvbGxpZGVSZXNwb25zZSgBMAESRAoHRXhwbGFpbhIbLmh1bGx3aXJlLnYxLkV4cGxhaW5SZXF1ZXN0Ghwua\
HVsbHdpcmUudjEuRXhwbGFpblJlc3BvbnNlYgZwcm90bzM",[Ui]);var kd=Di(GS,0);var x0=Rn("ChhodWxsd2lyZS92MS9zZXJ2ZXIucHJvdG8SC2h1bGx3aXJlLnYxIhYKFEdldFNlcnZlckluZm9SZXF1ZXN0IpsBChVHZXRTZXJ2ZXJJbmZvUmVzcG9uc2USDwoHdmVyc2lvbhgBIAEoCRIXCg9pbnN0cnVjdGlvbl9zZXQYAiABKAkSIgoaYXZhaWxhYmxlX2luc3RydWN0aW9uX3NldHMYAyADKAkSDwoHd29ya2VycxgEIAEoDRIjCgZsaW1pdHMYBSABKAsyEy5odWxsd2lyZS52MS5MaW1pdHMi3gcKBkxpbWl0cxIbChNtZW1vcnlfYnVkZ2V0X2J5dGVzGCggASgEEhkKEW1heF9tZXNzYWdlX2J5dGVzGAEgASgEEhsKE\
21heF9yZXF1ZXN0X3N0cmluZ3MYAiABKAQSHAoUbWF4X3JlcXVlc3RfbWVzc2FnZXMYAyABKAQSEwoLbWF4X3N0cmVhbXMYBCABKAQSFwoPbWF4X3VuYXJ5X2NhbGxzGAUgASgEEh0KFXN0YWxsZWRfd3JpdGVfc2Vjb25kcxgGIAEoBBIVCg1tYXhfcGFnZV9zaXplGAcgASgEEhYKDm1heF9uYW1lX2J5dGVzGAggASgEEhkKEXNoYXBlX2NhY2hlX2J5dGVzGAkgASgEEh8KF21heF9yZXF1ZXN0X3NoYXBlX2J5dGVzGAogASgEEhsKE21heF9yZWZlcmVuY2VfZGVwdGgYCyABKAQSGAoQbWF4X2Nvb2tfc2Vjb25kcxgXIAEoBBIXCg9tY\
XhfaHVsbF9wb2ludHMYDCABKAQSGQoRbWF4X2h1bGxfdmVydGljZXMYDSABKAQSGgoSbWF4X21lc2hfdHJpYW5nbGVzGA4gASgEEh0KFW1heF9oZWlnaHRfZmllbGRfc2lkZRgPIAEoBBIaChJtYXhfY29tcG91bmRfZGVwdGgYECABKAQSGwoTbWF4X2NvbXBvdW5kX2xlYXZlcxgRIAEoBBIhChltYXhfc2NhbGVkX2NvbXBvdW5kX2J5dGVzGBggASgEEhsKE21heF9tZXNoX3NvbGlkX3dvcmsYGSABKAQSEgoKbWF4X2JvZGllcxgSIAEoBBIRCgltYXhfcGFpcnMYEyABKAQSFgoObWF4X2NhbmRpZGF0ZXMYGiABKAQSFAoMbWF4X2Nvb\
nRhY3RzGBQgASgEEhoKEm1heF9jb250YWN0X3BvaW50cxgVIAEoBBIQCghtYXhfd29yaxgWIAEoBBISCgptYXhfc2NlbmVzGBsgASgEEhgKEG1heF9zY2VuZV9ib2RpZXMYHCABKAQSHAoUbWF4X2lnbm9yZWRfcGVyX2JvZHkYHSABKAQSGwoTbWF4X2hpc3Rvcnlfc2Vjb25kcxgeIAEoBBIZChFtYXhfaGlzdG9yeV9ieXRlcxgfIAEoBBIVCg1tYXhfc3RlcF93b3JrGCAgASgEEh8KF21heF93YXRjaF9iYWNrbG9nX2J5dGVzGCEgASgEEhgKEG1heF9pbXBvcnRfYnl0ZXMYIiABKAQSHQoVbWF4X3NpbXVsYXRlZF9zZWNvbmRzGCMgA\
SgEEhIKCm1heF9qb2ludHMYJCABKAQyZwoNU2VydmVyU2VydmljZRJWCg1HZXRTZXJ2ZXJJbmZvEiEuaHVsbHdpcmUudjEuR2V0U2VydmVySW5mb1JlcXVlc3QaIi5odWxsd2lyZS52MS5HZXRTZXJ2ZXJJbmZvUmVzcG9uc2ViBnByb3RvMw");var _0=yi(x0,2),$l=Di(x0,0);var VS=Rn("ChhodWxsd2lyZS92MS9zaGFwZXMucHJvdG8SC2h1bGx3aXJlLnYxIpoDCgVTaGFwZRIhCgRodWxsGAEgASgLMhEuaHVsbHdpcmUudjEuSHVsbEgAEh8KA2JveBgCIAEoCzIQLmh1bGx3aXJlLnYxLkJveEgAEiUKBnNwaGVyZRgDIAEoCzITLmh1bGx3aXJlLnYxLlNwaGVyZUgAEicKB2NhcHN1bGUYBCABKAsyFC5odWxsd2lyZS52MS5DYXBzdWxlSAASKQoIY3lsaW5kZXIYBSABKAsyFS5odWxsd2lyZS52MS5DeWxpbmRlckgAEiEKBG1lc2gYBiABKAsyES5odWxsd2lyZS52MS5NZXNoSAASMAoMaGVpZ2h0X2ZpZWxkG\
AcgASgLMhguaHVsbHdpcmUudjEuSGVpZ2h0RmllbGRIABIpCghjb21wb3VuZBgIIAEoCzIVLmh1bGx3aXJlLnYxLkNvbXBvdW5kSAASIwoFcG9pbnQYCSABKAsyEi5odWxsd2lyZS52MS5Qb2ludEgAEiUKBnNjYWxlZBgKIAEoCzITLmh1bGx3aXJlLnYxLlNjYWxlZEgAQgYKBGtpbmQiLAoESHVsbBIOCgZwb2ludHMYASABKAwSFAoMbWF4X3ZlcnRpY2VzGAIgASgNIi4KA0JveBInCgxoYWxmX2V4dGVudHMYASABKAsyES5odWxsd2lyZS52MS5WZWMzIhgKBlNwaGVyZRIOCgZyYWRpdXMYASABKAIiTwoHQ2Fwc3VsZRIOCgZyYWRpd\
XMYASABKAISEwoLaGFsZl9oZWlnaHQYAiABKAISHwoEYXhpcxgDIAEoDjIRLmh1bGx3aXJlLnYxLkF4aXMiUAoIQ3lsaW5kZXISDgoGcmFkaXVzGAEgASgCEhMKC2hhbGZfaGVpZ2h0GAIgASgCEh8KBGF4aXMYAyABKA4yES5odWxsd2lyZS52MS5BeGlzIkkKBE1lc2gSEAoIdmVydGljZXMYASABKAwSEQoJdHJpYW5nbGVzGAIgASgMEhIKBXNvbGlkGAMgASgISACIAQFCCAoGX3NvbGlkIokBCgtIZWlnaHRGaWVsZBIMCgRyb3dzGAEgASgNEg8KB2NvbHVtbnMYAiABKA0SDwoHaGVpZ2h0cxgDIAEoDBITCgtyb3dfc3BhY2luZxgEI\
AEoAhIWCg5jb2x1bW5fc3BhY2luZxgFIAEoAhIdCgJ1cBgGIAEoDjIRLmh1bGx3aXJlLnYxLkF4aXMicgoIQ29tcG91bmQSLQoIY2hpbGRyZW4YASADKAsyGy5odWxsd2lyZS52MS5Db21wb3VuZC5DaGlsZBo3CgVDaGlsZBINCgVzaGFwZRgBIAEoCRIfCgRwb3NlGAIgASgLMhEuaHVsbHdpcmUudjEuUG9zZSIHCgVQb2ludCI5CgZTY2FsZWQSDQoFc2hhcGUYASABKAkSIAoFc2NhbGUYAiABKAsyES5odWxsd2lyZS52MS5WZWMzIvYBCglTaGFwZUluZm8SCgoCaWQYASABKAkSDQoFbmFtZXMYAiADKAkSJQoKYm91bmRzX21pbhgDI\
AEoCzIRLmh1bGx3aXJlLnYxLlZlYzMSJQoKYm91bmRzX21heBgEIAEoCzIRLmh1bGx3aXJlLnYxLlZlYzMSDgoGdm9sdW1lGAUgASgBEiMKCGNlbnRyb2lkGAYgASgLMhEuaHVsbHdpcmUudjEuVmVjMxIUCgx2ZXJ0ZXhfY291bnQYByABKA0SEgoKZWRnZV9jb3VudBgIIAEoDRISCgpmYWNlX2NvdW50GAkgASgNEg0KBXNvbGlkGAogASgIIm4KClBvbHloZWRyb24SEAoIdmVydGljZXMYASABKAwSDQoFZWRnZXMYAiABKAwSEgoKZmFjZV9zaXplcxgDIAEoDBIVCg1mYWNlX3ZlcnRpY2VzGAQgASgMEhQKDGZhY2Vfbm9ybWFscxgFI\
AEoDCKjAQoVUmVnaXN0ZXJTaGFwZXNSZXF1ZXN0EjkKB2VudHJpZXMYASADKAsyKC5odWxsd2lyZS52MS5SZWdpc3RlclNoYXBlc1JlcXVlc3QuRW50cnkSFQoNcmVwbGFjZV9uYW1lcxgCIAEoCBo4CgVFbnRyeRIMCgRuYW1lGAEgASgJEiEKBXNoYXBlGAIgASgLMhIuaHVsbHdpcmUudjEuU2hhcGUiQAoWUmVnaXN0ZXJTaGFwZXNSZXNwb25zZRImCgZzaGFwZXMYASADKAsyFi5odWxsd2lyZS52MS5TaGFwZUluZm8iIAoPR2V0U2hhcGVSZXF1ZXN0Eg0KBXNoYXBlGAEgASgJIogBChBHZXRTaGFwZVJlc3BvbnNlEiQKBGluZm8YA\
SABKAsyFi5odWxsd2lyZS52MS5TaGFwZUluZm8SIQoFc2hhcGUYAiABKAsyEi5odWxsd2lyZS52MS5TaGFwZRIrCgpwb2x5aGVkcm9uGAMgASgLMhcuaHVsbHdpcmUudjEuUG9seWhlZHJvbiI6ChFMaXN0U2hhcGVzUmVxdWVzdBIRCglwYWdlX3NpemUYASABKAUSEgoKcGFnZV90b2tlbhgCIAEoCSJVChJMaXN0U2hhcGVzUmVzcG9uc2USJgoGc2hhcGVzGAEgAygLMhYuaHVsbHdpcmUudjEuU2hhcGVJbmZvEhcKD25leHRfcGFnZV90b2tlbhgCIAEoCSIlChNEZWxldGVTaGFwZXNSZXF1ZXN0Eg4KBnNoYXBlcxgBIAMoCSIWChREZ\
WxldGVTaGFwZXNSZXNwb25zZSpACgRBeGlzEhQKEEFYSVNfVU5TUEVDSUZJRUQQABIKCgZBWElTX1gQARIKCgZBWElTX1kQAhIKCgZBWElTX1oQAzLWAgoMU2hhcGVTZXJ2aWNlElkKDlJlZ2lzdGVyU2hhcGVzEiIuaHVsbHdpcmUudjEuUmVnaXN0ZXJTaGFwZXNSZXF1ZXN0GiMuaHVsbHdpcmUudjEuUmVnaXN0ZXJTaGFwZXNSZXNwb25zZRJHCghHZXRTaGFwZRIcLmh1bGx3aXJlLnYxLkdldFNoYXBlUmVxdWVzdBodLmh1bGx3aXJlLnYxLkdldFNoYXBlUmVzcG9uc2USTQoKTGlzdFNoYXBlcxIeLmh1bGx3aXJlLnYxLkxpc3RTa\
GFwZXNSZXF1ZXN0Gh8uaHVsbHdpcmUudjEuTGlzdFNoYXBlc1Jlc3BvbnNlElMKDERlbGV0ZVNoYXBlcxIgLmh1bGx3aXJlLnYxLkRlbGV0ZVNoYXBlc1JlcXVlc3QaIS5odWxsd2lyZS52MS5EZWxldGVTaGFwZXNSZXNwb25zZWIGcHJvdG8z",[Ui]);var ec=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.X=1]="X",s[s.Y=2]="Y",s[s.Z=3]="Z",s))(ec||{});var Jr=Di(VS,0);function b0(n){return n===!1||n===void 0?[]:typeof n=="string"||n instanceof Node?[n]:n.flatMap(b0)}function at(n,...e){n.replaceChildren(...b0(e))}function S0(n,e,t){for(let[i,s]of Object.entries(e))typeof s=="function"?n.addEventListener(i.slice(2),s):typeof s=="string"||typeof s=="number"?n.setAttribute(i,String(s)):s===!0&&n.setAttribute(i,"");return at(n,t),n}function P(n,e={},...t){return S0(
document.createElement(n),e,t)}function sr(n,e={},...t){return S0(document.createElementNS("http://www.w3.org/2000/svg",n),e,t)}function Tt(n,...e){let t=n.cloneNode();if(at(t,e),t.isEqualNode(n))return;let s=(n.contains(document.activeElement)?document.activeElement:null)?.getAttribute("data-key");if(n.replaceChildren(...t.childNodes),n instanceof HTMLSelectElement)for(let r of n.options)r.selected=
r.defaultSelected;s&&n.querySelector(`[data-key="${CSS.escape(s)}"]`)?.focus({preventScroll:!0})}var kS={shapes:"M8 1.8 13.6 5v6L8 14.2 2.4 11V5zM2.4 5 8 8.2 13.6 5M8 8.2v6",pair:"M2 6.5h7.5V14H2zM10 1.5 14.5 6 10 10.5 5.5 6z",scene:"M1.5 13.5h13M3 13.5V9h4.5v4.5M13.5 5a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",server:"M1.5 8.5h3l2-5.5 3 10 2-4.5h3",fit:"M2 5.5V2h3.5m5 0H14v3.5m0 5V14h-3.5m-5 0H2v-3.5",move:"M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2m-4 9 2 2 2-2M3.5 6l-2 2 2 2m9-4 2 2-2 2",turn:"M13.5 8a5.\
5 5.5 0 1 1-1.8-4.1M12.3 1.3v3h-3",copy:"M5.5 5.5h8v8h-8zm-3 5v-8h8",link:"m6.5 9.5 3-3M7 4.5l1.2-1.2a3.1 3.1 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.1 3.1 0 0 1-4.5-4.5L4.5 7",check:"m3 8.5 3.2 3.2L13 4.5",add:"M8 3v10M3 8h10",close:"m4 4 8 8m0-8-8 8",pause:"M5.5 3v10m5-10v10",play:"M4.5 2.8v10.4L13 8z",record:"M12 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0",stop:"M4 4h8v8H4z"};function qn(n){let e=sr("path",{
d:kS[n]});return sr("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true"},e)}function nn(n,...e){return P("section",{"aria-label":n},P("h2",{},n),e)}function jn(n,e,t){return P("button",{type:"button",...t},e&&qn(e),n)}function tc(n,e,t){return P("button",{...{type:"button",class:"square","aria-label":n,title:n},...t},qn(e))}function hn(...n){let e=n.map(t=>t&&[P("dt",{},t[0]),P("dd",{},t[1])]);return P("dl",{class:"facts"},e)}function qr(n,e){let t=P("tr",{},n.map(s=>P("t\
h",{scope:"col"},s))),i=e.map(s=>P("tr",{},s.map(r=>P("td",{},r))));return P("table",{},P("thead",{},t),P("tbody",{},i))}var _n=n=>P("bdi",{},n),rt=(...n)=>P("p",{class:"hint"},n),is=n=>P("span",{class:`swatch ${n}`});function v0(n,e,t){let i=jn(n,void 0,{"aria-pressed":String(e)});return i.addEventListener("click",()=>{i.ariaPressed=String(e=!e),t(e)}),i}function rr(n,e,t,i){let s=e.map(([r,o,a],l)=>jn(
o,a,{"aria-pressed":String(r===t),onclick:()=>{s.forEach((c,u)=>c.ariaPressed=String(u===l)),i(r)}}));return P("div",{class:"choice",role:"group","aria-label":n},s)}async function zS(n){if(isSecureContext)return navigator.clipboard.writeText(n);let e=t=>{t.clipboardData?.setData("text/plain",n),t.preventDefault()};if(document.addEventListener("copy",e,{once:!0}),!document.execCommand("copy"))throw new Error(
"the browser refused")}function la(n,e,t){let i=jn(n,e,{"aria-live":"polite"}),s=(r,o)=>{at(i,qn(o),r),setTimeout(()=>at(i,qn(e),n),1500)};return i.addEventListener("click",()=>{zS(t()).then(()=>s("Copied","check"),()=>s("Not allowed","close"))}),i}function or(n,e,...t){return P("div",{class:"blank"},qn(n),P("h1",{},e),t)}var ar=n=>P("pre",{tabindex:0},P("code",{},n)),sn=n=>n instanceof Error?n.message:
String(n);function ca(n,e,...t){let s=P("form",{onsubmit:o=>{o.preventDefault(),e()}},P("h1",{},n),t),r=P("dialog",{"aria-label":n},s);return r.addEventListener("close",()=>r.remove()),document.body.append(r),r.showModal(),r}var lr=(n,e)=>P("label",{class:"labelled"},P("span",{},n),e);var ic=["shapes","pair","scene","server"];function dn(n,e={}){let t=s=>encodeURIComponent(s).replaceAll("%2C",","),i=Object.entries(e).flatMap(([s,r])=>r===void 0?[]:`${s}=${t(r)}`).join("&");return`#/${n}${i&&"?"}${i}`}function cr(n,e={}){let t=n!=="server"&&/[?&]up=z(&|$)/.test(location.hash);return dn(n,{...e,up:t?"z":void 0})}function M0(n){return/^#?\/?([^?]*)/.exec(n)?.[1]||"shapes"}function HS(n,e){let t={};for(let i of/\?(.*)/s.exec(
n)?.[1]?.split("&").filter(Boolean)??[]){let[,s="",r=""]=/^([^=]*)=?(.*)/s.exec(i)??[];if(!e.includes(s))throw new Error(`The link has \u201C${s}\u201D, which this view does not take`);if(s in t)throw new Error(`The link has ${s} twice`);try{t[s]=decodeURIComponent(r)}catch{throw new Error(`${s} has a broken % escape; the link may be cut short`)}}return t}var nc=class{constructor(e,t,i){this.view=
e;this.signal=i;this.#n=location.hash,this.#e=HS(this.#n,t)}view;signal;#e;#t;#n;get(e){return this.#e[e]}oneOf(e,t){let i=this.get(e),s=t.find(r=>r===i);if(s===i)return s;throw new Error(`${e} is \u201C${i??""}\u201D; it must be one of ${t.join(", ")}`)}wholeNumber(e,t){let i=this.get(e);if(i!==void 0){if(/^\d+$/.test(i)&&Number(i)<=t)return Number(i);throw new Error(`${e} is \u201C${i}\u201D; it must\
 be a whole number from 0 to ${t}`)}}set(e){Object.assign(this.#e,e),this.#t??=setTimeout(()=>this.flush(),350)}flush(){return clearTimeout(this.#t),this.#t=void 0,!this.signal.aborted&&location.hash===this.#n&&(history.replaceState(null,"",this.link),this.#n=location.hash),location.href}get link(){return dn(this.view,this.#e)}};var sc=class{main=P("main");#e;#t=new Set;#n=P("span",{class:"status"},"Connecting");#i;#s=P("div",{class:"banner",role:"alert",hidden:!0});#r=P("div",{class:"notice",role:"alert",hidden:!0});constructor(e,t){let i=r=>P("a",{href:dn(r)},qn(r),e(r));this.#e=new Map(ic.map(r=>[r,i(r)])),this.#i=jn("Forget token",void 0,{hidden:!0,onclick:t});let s=P("header",{},P("span",{class:"brand"},P("img",{src:"\
icon.svg",alt:""}),"hullwire"),P("nav",{"aria-label":"Views"},[...this.#e.values()]),P("div",{class:"session"},this.#i,this.#n));at(document.body,s,this.#s,this.main,this.#r)}enter(e){for(let[t,i]of this.#e)i.ariaCurrent=t===e?"page":null,this.#t.has(t)||i.setAttribute("href",cr(t));this.#r.hidden=!0}remember(e,t){this.#t.add(e),this.#e.get(e)?.setAttribute("href",t)}connected(e){this.#i.hidden=!e,
this.#s.hidden&&this.outage(void 0)}outage(e){let t=e===void 0?"":`${e}. Reconnecting\u2026`;this.#s.hidden=e===void 0,this.#s.textContent!==t&&(this.#s.textContent=t),this.#n.textContent=e===void 0?location.host:"Disconnected",this.#n.className=`status ${e===void 0?"up":"down"}`}notice(e){let t=tc("Dismiss","close",{onclick:()=>this.#r.hidden=!0});at(this.#r,P("span",{},e),t),this.#r.hidden=!1}};function zd(n){return new Promise(e=>{let t=P("input",{type:"password",autocomplete:"off",required:!0,pattern:" *[!-~]+ *",title:"Letters, digits and punctuation, without spaces"}),i=ca("This daemon needs a token",()=>i.close("given"),n!==void 0&&P("p",{class:"fault",role:"alert"},`Refused: ${n}`),lr("Token",t),rt("It stays in this tab, and never enters a link."),P("div",{class:"actions"},P("butto\
n",{class:"primary"},"Connect")));i.addEventListener("close",()=>e(i.returnValue==="given"?t.value.trim():zd(n)))})}var Gs={LEFT:0,MIDDLE:1,RIGHT:2,ROTATE:0,DOLLY:1,PAN:2},Vs={ROTATE:0,PAN:1,DOLLY_PAN:2,DOLLY_ROTATE:3},yy=0,Cf=1,xy=2;var Xa=1,_y=2,No=3,Hi=0,Mn=1,gn=2,Cr=0,Po=1,Nf=2,Pf=3,Lf=4,by=5;var Nr=100,Sy=101,vy=102,My=103,Ey=104,Ay=200,wy=201,Ty=202,Ry=203,Df=204,Uf=205,Iy=206,Cy=207,Ny=208,Py=209,Ly=210,Dy=211,Uy=212,Fy=213,Oy=214,Bc=0,Gc=1,Vc=2,mo=3,kc=4,zc=5,Hc=6,Wc=7,cu=0,By=1,Gy=2,Wi=0,Ff=1,Of=2,Bf=3,Gf=4,Vf=5,kf=6,zf=7,yf="attached",Vy="detached",Hf=300,xs=301,ks=302,Ya=303,Za=304,Ls=1e3,$n=1001,go=1002,bt=1003,Lo=1004;var Ka=1005;var Xt=1006,uu=1007;var Xi=1008;var Nn=1009,Wf=1010,Xf=1011,Do=1012,hu=1013,Ai=1014,En=1015,wi=1016,du=1017,fu=1018,Pr=1020,Yf=35902,Zf=35899,Kf=1021,Jf=1022,ri=1023,Gi=1026,Yi=1027,pu=1028,mu=1029,zs=1030,gu=1031;var yu=1033,Ja=33776,qa=33777,ja=33778,Qa=33779,xu=35840,_u=35841,bu=35842,Su=35843,vu=36196,Mu=37492,Eu=37496,Au=37488,wu=37489,$a=37490,Tu=37491,Ru=37808,Iu=37809,Cu=37810,Nu=37811,Pu=37812,Lu=37813,Du=37814,Uu=37815,Fu=37816,Ou=37817,Bu=37818,Gu=37819,Vu=37820,ku=37821,zu=36492,Hu=36494,Wu=36495,Xu=36283,Yu=36284,el=36285,Zu=36286;var mr=2300,gr=2301,Fc=2302,xf=2303,_f=2400,bf=2401,Sf=2402,ky=2500;var qf=0,tl=1,Uo=2,zy=3200;var nl=0,Hy=1,_s="",Ft="srgb",Sn="srgb-linear",va="linear",ct="srgb";var Oc=7680;var Wy=519,Xy=512,Yy=513,Zy=514,jf=515,Ky=516,Jy=517,Qf=518,$f=519,ep=35044,tp=35048;var np="300 es",ei=2e3,yo=2001;function WS(n){for(let e=n.length-1;e>=0;--e)if(n[e]>=65535)return!0;return!1}var XS={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(XS.Float16Array=Float16Array);function YS(n){return ArrayBuffer.isView(n)&&!(n instanceof DataView)}function xo(n){return document.createElementNS("http://www.w3.org/1999/xhtml",n)}function qy(){let n=xo("canvas");return n.style.display="block",n}var E0={},_o=null;function Ma(...n){let e="THREE."+n.shift();_o?_o("log",e,...n):console.log(e,...n)}function jy(n){let e=n[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=n[1];t&&t.isStackTrace?n[0]+=" "+t.getLocation():n[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return n}function Ie(...n){n=jy(n);let e="THREE."+n.shift();if(_o)_o("warn",e,...n);else{let t=n[0];
t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...n)}}function Le(...n){n=jy(n);let e="THREE."+n.shift();if(_o)_o("error",e,...n);else{let t=n[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...n)}}function ti(...n){let e=n.join(" ");e in E0||(E0[e]=!0,Ie(...n))}function Qy(n,e,t){return new Promise(function(i,s){function r(){switch(n.clientWaitSync(e,n.SYNC_FLUSH_COMMANDS_BIT,0)){case n.WAIT_FAILED:s();break;case n.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:i()}}setTimeout(r,t)})}var $y={[Bc]:Bc,[Vc]:Hc,[kc]:kc,[mo]:zc,[Gc]:Gc,[Hc]:Vc,[Wc]:Wc,[zc]:mo},Mi=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let i=this._listeners;i[e]===
void 0&&(i[e]=[]),i[e].indexOf(t)===-1&&i[e].push(t)}hasEventListener(e,t){let i=this._listeners;return i===void 0?!1:i[e]!==void 0&&i[e].indexOf(t)!==-1}removeEventListener(e,t){let i=this._listeners;if(i===void 0)return;let s=i[e];if(s!==void 0){let r=s.indexOf(t);r!==-1&&s.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let i=t[e.type];if(i!==void 0){e.target=this;let s=i.
slice(0);for(let r=0,o=s.length;r<o;r++)s[r].call(this,e);e.target=null}}},fn=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","\
40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","\
90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","\
e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],A0=1234567,ba=Math.PI/180,yr=180/Math.PI;function Zi(){let n=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,i=Math.random()*4294967295|0;return(fn[n&255]+fn[n>>8&255]+fn[n>>16&255]+fn[n>>24&255]+"-"+fn[e&
255]+fn[e>>8&255]+"-"+fn[e>>16&15|64]+fn[e>>24&255]+"-"+fn[t&63|128]+fn[t>>8&255]+"-"+fn[t>>16&255]+fn[t>>24&255]+fn[i&255]+fn[i>>8&255]+fn[i>>16&255]+fn[i>>24&255]).toLowerCase()}function Ge(n,e,t){return Math.max(e,Math.min(t,n))}function ip(n,e){return(n%e+e)%e}function ZS(n,e,t,i,s){return i+(n-e)*(s-i)/(t-e)}function KS(n,e,t){return n!==e?(t-n)/(e-n):0}function Sa(n,e,t){return(1-t)*n+t*e}function JS(n,e,t,i){
return Sa(n,e,1-Math.exp(-t*i))}function qS(n,e=1){return e-Math.abs(ip(n,e*2)-e)}function jS(n,e,t){return n<=e?0:n>=t?1:(n=(n-e)/(t-e),n*n*(3-2*n))}function QS(n,e,t){return n<=e?0:n>=t?1:(n=(n-e)/(t-e),n*n*n*(n*(n*6-15)+10))}function $S(n,e){return n+Math.floor(Math.random()*(e-n+1))}function ev(n,e){return n+Math.random()*(e-n)}function tv(n){return n*(.5-Math.random())}function nv(n){n!==void 0&&
(A0=n);let e=A0+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function iv(n){return n*ba}function sv(n){return n*yr}function rv(n){return n>0&&Number.isInteger(n)&&2**Math.round(Math.log2(n))===n}function ov(n){return Math.pow(2,Math.ceil(Math.log2(n)))}function il(n){return Math.pow(2,Math.floor(Math.log2(n)))}function av(n,e,t,i,s){let r=Math.
cos,o=Math.sin,a=r(t/2),l=o(t/2),c=r((e+i)/2),u=o((e+i)/2),h=r((e-i)/2),d=o((e-i)/2),f=r((i-e)/2),g=o((i-e)/2);switch(s){case"XYX":n.set(a*u,l*h,l*d,a*c);break;case"YZY":n.set(l*d,a*u,l*h,a*c);break;case"ZXZ":n.set(l*h,l*d,a*u,a*c);break;case"XZX":n.set(a*u,l*g,l*f,a*c);break;case"YXY":n.set(l*f,a*u,l*g,a*c);break;case"ZYZ":n.set(l*g,l*f,a*u,a*c);break;default:Ie("MathUtils: .setQuaternionFromProp\
erEuler() encountered an unknown order: "+s)}}function Ku(n){switch(n.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function sp(n,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)
return n;let t=Ku(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(n/t,-1)}function rp(n,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return n;let t=Ku(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(n*t)}var Ti={DEG2RAD:ba,RAD2DEG:yr,generateUUID:Zi,clamp:Ge,euclideanModulo:ip,
mapLinear:ZS,inverseLerp:KS,lerp:Sa,damp:JS,pingpong:qS,smoothstep:jS,smootherstep:QS,randInt:$S,randFloat:ev,randFloatSpread:tv,seededRandom:nv,degToRad:iv,radToDeg:sv,isPowerOfTwo:rv,ceilPowerOfTwo:ov,floorPowerOfTwo:il,setQuaternionFromProperEuler:av,normalize:rp,denormalize:sp},be=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){
this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:
return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.
x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,i=this.y,s=e.elements;return this.x=s[0]*t+s[3]*i+s[6],
this.y=s[1]*t+s[4]*i+s[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=Ge(this.x,e.x,t.x),this.y=Ge(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=Ge(this.x,e,t),this.y=Ge(this.y,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(
Ge(i,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.
x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let i=this.dot(e)/t;return Math.acos(
Ge(i,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,i=this.y-e.y;return t*t+i*i}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*
i,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let i=Math.cos(t),s=Math.sin(t),r=this.x-e.x,o=this.y-e.y;return this.x=r*i-o*s+e.x,this.y=r*s+o*i+e.y,this}random(){return this.x=Math.random(),this.y=
Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},Ze=class{constructor(e=0,t=0,i=0,s=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=i,this._w=s}static slerpFlat(e,t,i,s,r,o,a){let l=i[s+0],c=i[s+1],u=i[s+2],h=i[s+3],d=r[o+0],f=r[o+1],g=r[o+2],x=r[o+3];if(h!==x||l!==d||c!==f||u!==g){let p=l*d+c*f+u*g+h*x;p<0&&(d=-d,f=-f,g=-g,x=-x,p=-p);let m=1-a;if(p<.9995){let _=Math.acos(p),
A=Math.sin(_);m=Math.sin(m*_)/A,a=Math.sin(a*_)/A,l=l*m+d*a,c=c*m+f*a,u=u*m+g*a,h=h*m+x*a}else{l=l*m+d*a,c=c*m+f*a,u=u*m+g*a,h=h*m+x*a;let _=1/Math.sqrt(l*l+c*c+u*u+h*h);l*=_,c*=_,u*=_,h*=_}}e[t]=l,e[t+1]=c,e[t+2]=u,e[t+3]=h}static multiplyQuaternionsFlat(e,t,i,s,r,o){let a=i[s],l=i[s+1],c=i[s+2],u=i[s+3],h=r[o],d=r[o+1],f=r[o+2],g=r[o+3];return e[t]=a*g+u*h+l*f-c*d,e[t+1]=l*g+u*d+c*h-a*f,e[t+2]=c*
g+u*f+a*d-l*h,e[t+3]=u*g-a*h-l*d-c*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,i,s){return this._x=e,this._y=t,this._z=i,this._w=s,this._onChangeCallback(),this}clone(){
return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let i=e._x,s=e._y,r=e._z,o=e._order,a=Math.cos,l=Math.sin,c=a(i/2),u=a(s/2),h=a(r/2),d=l(i/2),f=l(s/2),g=l(r/2);switch(o){case"XYZ":this._x=d*u*h+c*f*g,this._y=c*f*h-d*u*g,this._z=c*u*g+d*f*h,this._w=c*u*h-d*f*g;break;case"YX\
Z":this._x=d*u*h+c*f*g,this._y=c*f*h-d*u*g,this._z=c*u*g-d*f*h,this._w=c*u*h+d*f*g;break;case"ZXY":this._x=d*u*h-c*f*g,this._y=c*f*h+d*u*g,this._z=c*u*g+d*f*h,this._w=c*u*h-d*f*g;break;case"ZYX":this._x=d*u*h-c*f*g,this._y=c*f*h+d*u*g,this._z=c*u*g-d*f*h,this._w=c*u*h+d*f*g;break;case"YZX":this._x=d*u*h+c*f*g,this._y=c*f*h+d*u*g,this._z=c*u*g-d*f*h,this._w=c*u*h-d*f*g;break;case"XZY":this._x=d*u*h-
c*f*g,this._y=c*f*h-d*u*g,this._z=c*u*g+d*f*h,this._w=c*u*h+d*f*g;break;default:Ie("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let i=t/2,s=Math.sin(i);return this._x=e.x*s,this._y=e.y*s,this._z=e.z*s,this._w=Math.cos(i),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,i=t[0],s=t[4],r=t[8],
o=t[1],a=t[5],l=t[9],c=t[2],u=t[6],h=t[10],d=i+a+h;if(d>0){let f=.5/Math.sqrt(d+1);this._w=.25/f,this._x=(u-l)*f,this._y=(r-c)*f,this._z=(o-s)*f}else if(i>a&&i>h){let f=2*Math.sqrt(1+i-a-h);this._w=(u-l)/f,this._x=.25*f,this._y=(s+o)/f,this._z=(r+c)/f}else if(a>h){let f=2*Math.sqrt(1+a-i-h);this._w=(r-c)/f,this._x=(s+o)/f,this._y=.25*f,this._z=(l+u)/f}else{let f=2*Math.sqrt(1+h-i-a);this._w=(o-s)/
f,this._x=(r+c)/f,this._y=(l+u)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let i=e.dot(t)+1;return i<1e-8?(i=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=i):(this._x=0,this._y=-e.z,this._z=e.y,this._w=i)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=i),this.normalize()}angleTo(e){return 2*Math.acos(Math.
abs(Ge(this.dot(e),-1,1)))}rotateTowards(e,t){let i=this.angleTo(e);if(i===0)return this;let s=Math.min(1,t/i);return this.slerp(e,s),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*
this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.
multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let i=e._x,s=e._y,r=e._z,o=e._w,a=t._x,l=t._y,c=t._z,u=t._w;return this._x=i*u+o*a+s*c-r*l,this._y=s*u+o*l+r*a-i*c,this._z=r*u+o*c+i*l-s*a,this._w=o*u-i*a-s*l-r*c,this._onChangeCallback(),this}slerp(e,t){let i=e._x,s=e._y,r=e._z,o=e._w,a=this.dot(e);a<0&&(i=-i,s=-s,r=-r,o=-o,a=-a);let l=1-t;if(a<.9995){let c=Math.acos(a),u=Math.sin(c);l=Math.sin(
l*c)/u,t=Math.sin(t*c)/u,this._x=this._x*l+i*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+i*t,this._y=this._y*l+s*t,this._z=this._z*l+r*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,i){return this.copy(e).slerp(t,i)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),i=Math.random(),s=Math.
sqrt(1-i),r=Math.sqrt(i);return this.set(s*Math.sin(e),s*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){
return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},T=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,i=0){this.x=e,this.y=t,this.z=i}set(e,t,i){return i===
void 0&&(i=this.z),this.x=e,this.y=t,this.z=i,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.
x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.
z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){
return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(w0.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(w0.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,i=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[3]*i+r[6]*s,this.y=r[1]*t+r[4]*i+r[7]*s,this.z=r[2]*t+r[5]*i+r[8]*s,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){
let t=this.x,i=this.y,s=this.z,r=e.elements,o=1/(r[3]*t+r[7]*i+r[11]*s+r[15]);return this.x=(r[0]*t+r[4]*i+r[8]*s+r[12])*o,this.y=(r[1]*t+r[5]*i+r[9]*s+r[13])*o,this.z=(r[2]*t+r[6]*i+r[10]*s+r[14])*o,this}applyQuaternion(e){let t=this.x,i=this.y,s=this.z,r=e.x,o=e.y,a=e.z,l=e.w,c=2*(o*s-a*i),u=2*(a*t-r*s),h=2*(r*i-o*t);return this.x=t+l*c+o*h-a*u,this.y=i+l*u+a*c-r*h,this.z=s+l*h+r*u-o*c,this}project(e){
return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,i=this.y,s=this.z,r=e.elements;return this.x=r[0]*t+r[4]*i+r[8]*s,this.y=r[1]*t+r[5]*i+r[9]*s,this.z=r[2]*t+r[6]*i+r[10]*s,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,
this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=Ge(this.x,e.x,t.x),this.y=Ge(this.y,e.y,t.y),this.z=Ge(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=Ge(this.x,
e,t),this.y=Ge(this.y,e,t),this.z=Ge(this.z,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Ge(i,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.
y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.
abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this.z=e.z+(t.z-e.z)*i,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){
let i=e.x,s=e.y,r=e.z,o=t.x,a=t.y,l=t.z;return this.x=s*l-r*a,this.y=r*o-i*l,this.z=i*a-s*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let i=e.dot(this)/t;return this.copy(e).multiplyScalar(i)}projectOnPlane(e){return Hd.copy(this).projectOnVector(e),this.sub(Hd)}reflect(e){return this.sub(Hd.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*
e.lengthSq());if(t===0)return Math.PI/2;let i=this.dot(e)/t;return Math.acos(Ge(i,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,i=this.y-e.y,s=this.z-e.z;return t*t+i*i+s*s}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,i){
let s=Math.sin(t)*e;return this.x=s*Math.sin(i),this.y=Math.cos(t)*e,this.z=s*Math.cos(i),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,i){return this.x=e*Math.sin(t),this.y=i,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(
e,0).length(),i=this.setFromMatrixColumn(e,1).length(),s=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=i,this.z=s,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.
x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.
random()*2-1,i=Math.sqrt(1-t*t);return this.x=i*Math.cos(e),this.y=t,this.z=i*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},Hd=new T,w0=new Ze,Ve=class{static{this.prototype.isMatrix3=!0}constructor(e,t,i,s,r,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,i,s,r,o,a,l,c)}set(e,t,i,s,r,o,a,l,c){let u=this.elements;return u[0]=e,u[1]=s,u[2]=a,u[3]=
t,u[4]=r,u[5]=l,u[6]=i,u[7]=o,u[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,i=e.elements;return t[0]=i[0],t[1]=i[1],t[2]=i[2],t[3]=i[3],t[4]=i[4],t[5]=i[5],t[6]=i[6],t[7]=i[7],t[8]=i[8],this}extractBasis(e,t,i){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),i.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.
set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let i=e.elements,s=t.elements,r=this.elements,o=i[0],a=i[3],l=i[6],c=i[1],u=i[4],h=i[7],d=i[2],f=i[5],g=i[8],x=s[0],p=s[3],m=s[6],_=s[1],A=s[4],S=s[7],w=s[2],M=s[5],y=s[8];return r[0]=o*x+a*_+l*w,r[3]=o*p+a*A+l*M,r[6]=o*m+
a*S+l*y,r[1]=c*x+u*_+h*w,r[4]=c*p+u*A+h*M,r[7]=c*m+u*S+h*y,r[2]=d*x+f*_+g*w,r[5]=d*p+f*A+g*M,r[8]=d*m+f*S+g*y,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],i=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],u=e[8];return t*o*u-t*a*c-i*r*u+i*a*l+s*r*c-s*o*l}invert(){let e=this.elements,
t=e[0],i=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],u=e[8],h=u*o-a*c,d=a*l-u*r,f=c*r-o*l,g=t*h+i*d+s*f;if(g===0)return this.set(0,0,0,0,0,0,0,0,0);let x=1/g;return e[0]=h*x,e[1]=(s*c-u*i)*x,e[2]=(a*i-s*o)*x,e[3]=d*x,e[4]=(u*t-s*l)*x,e[5]=(s*r-a*t)*x,e[6]=f*x,e[7]=(i*l-c*t)*x,e[8]=(o*t-i*r)*x,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=
t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,i,s,r,o,a){let l=Math.cos(r),c=Math.sin(r);return this.set(i*l,i*c,-i*(l*o+c*a)+o+e,-s*c,s*l,-s*(-c*o+l*a)+a+t,0,0,1),this}scale(e,t){return ti("Matri\
x3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(Wd.makeScale(e,t)),this}rotate(e){return ti("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(Wd.makeRotation(-e)),this}translate(e,t){return ti("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(Wd.makeTranslation(e,t)),this}makeTranslation(e,t){return e.
isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,-i,0,i,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,i=e.elements;for(let s=0;s<9;s++)if(t[s]!==i[s])return!1;return!0}fromArray(e,t=0){for(let i=0;i<9;i++)this.elements[i]=e[i+t];return this}toArray(e=[],t=0){
let i=this.elements;return e[t]=i[0],e[t+1]=i[1],e[t+2]=i[2],e[t+3]=i[3],e[t+4]=i[4],e[t+5]=i[5],e[t+6]=i[6],e[t+7]=i[7],e[t+8]=i[8],e}clone(){return new this.constructor().fromArray(this.elements)}},Wd=new Ve,T0=new Ve().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),R0=new Ve().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,
1.0569715);function lv(){let n={enabled:!0,workingColorSpace:Sn,spaces:{},convert:function(s,r,o){return this.enabled===!1||r===o||!r||!o||(this.spaces[r].transfer===ct&&(s.r=us(s.r),s.g=us(s.g),s.b=us(s.b)),this.spaces[r].primaries!==this.spaces[o].primaries&&(s.applyMatrix3(this.spaces[r].toXYZ),s.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===ct&&(s.r=po(s.r),s.g=po(s.g),s.b=po(
s.b))),s},workingToColorSpace:function(s,r){return this.convert(s,this.workingColorSpace,r)},colorSpaceToWorking:function(s,r){return this.convert(s,r,this.workingColorSpace)},getPrimaries:function(s){return this.spaces[s].primaries},getTransfer:function(s){return s===_s?va:this.spaces[s].transfer},getToneMappingMode:function(s){return this.spaces[s].outputColorSpaceConfig.toneMappingMode||"standa\
rd"},getLuminanceCoefficients:function(s,r=this.workingColorSpace){return s.fromArray(this.spaces[r].luminanceCoefficients)},define:function(s){Object.assign(this.spaces,s)},_getMatrix:function(s,r,o){return s.copy(this.spaces[o].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(s){return this.spaces[s].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(s=this.
workingColorSpace){return this.spaces[s].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],i=[.3127,.329];return n.define({[Sn]:{primaries:e,whitePoint:i,transfer:va,toXYZ:T0,fromXYZ:R0,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:Ft},outputColorSpaceConfig:{drawingBufferColorSpace:Ft}},[Ft]:{primaries:e,whitePoint:i,transfer:ct,toXYZ:T0,
fromXYZ:R0,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:Ft}}}),n}var qe=lv();function us(n){return n<.04045?n*.0773993808:Math.pow(n*.9478672986+.0521327014,2.4)}function po(n){return n<.0031308?n*12.92:1.055*Math.pow(n,.41666)-.055}var jr,Xc=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let i;if(e instanceof
HTMLCanvasElement)i=e;else{jr===void 0&&(jr=xo("canvas")),jr.width=e.width,jr.height=e.height;let s=jr.getContext("2d");e instanceof ImageData?s.putImageData(e,0,0):s.drawImage(e,0,0,e.width,e.height),i=jr}return i.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&
e instanceof ImageBitmap){let t=xo("canvas");t.width=e.width,t.height=e.height;let i=t.getContext("2d");i.drawImage(e,0,0,e.width,e.height);let s=i.getImageData(0,0,e.width,e.height),r=s.data;for(let o=0;o<r.length;o++)r[o]=us(r[o]/255)*255;return i.putImageData(s,0,0),t}else if(e.data){let t=e.data.slice(0);for(let i=0;i<t.length;i++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[i]=Math.
floor(us(t[i]/255)*255):t[i]=us(t[i]);return{data:t,width:e.width,height:e.height}}else return Ie("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},cv=0,bo=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:cv++}),this.uuid=Zi(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<
"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let i={uuid:this.uuid,url:""},
s=this.data;if(s!==null){let r;if(Array.isArray(s)){r=[];for(let o=0,a=s.length;o<a;o++)s[o].isDataTexture?r.push(Xd(s[o].image)):r.push(Xd(s[o]))}else r=Xd(s);i.url=r}return t||(e.images[this.uuid]=i),i}};function Xd(n){return typeof HTMLImageElement<"u"&&n instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&n instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&n instanceof ImageBitmap?Xc.
getDataURL(n):n.data?{data:Array.from(n.data),width:n.width,height:n.height,type:n.data.constructor.name}:(Ie("Texture: Unable to serialize Texture."),{})}var uv=0,Yd=new T,qt=class n extends Mi{constructor(e=n.DEFAULT_IMAGE,t=n.DEFAULT_MAPPING,i=$n,s=$n,r=Xt,o=Xi,a=ri,l=Nn,c=n.DEFAULT_ANISOTROPY,u=_s){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:uv++}),this.uuid=Zi(),this.name="",this.source=new bo(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=i,this.wrapT=s,this.magFilter=r,this.minFilter=o,this.anisotropy=c,this.
format=a,this.internalFormat=null,this.type=l,this.offset=new be(0,0),this.repeat=new be(1,1),this.center=new be(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Ve,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=u,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,
this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(Yd).x}get height(){return this.source.getSize(Yd).y}get depth(){return this.source.getSize(Yd).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.
offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.
wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,
this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,
this}setValues(e){for(let t in e){let i=e[t];if(i===void 0){Ie(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){Ie(`Texture.setValues(): property '${t}' does not exist.`);continue}s&&i&&s.isVector2&&i.isVector2||s&&i&&s.isVector3&&i.isVector3||s&&i&&s.isMatrix3&&i.isMatrix3?s.copy(i):this[t]=i}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&
e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let i={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],
format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).
length>0&&(i.userData=this.userData),t||(e.textures[this.uuid]=i),i}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==Hf)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case Ls:e.x=e.x-Math.floor(e.x);break;case $n:e.x=e.x<0?0:1;break;case go:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.
wrapT){case Ls:e.y=e.y-Math.floor(e.y);break;case $n:e.y=e.y<0?0:1;break;case go:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};qt.DEFAULT_IMAGE=null;qt.DEFAULT_MAPPING=Hf;qt.DEFAULT_ANISOTROPY=1;var je=class{static{
this.prototype.isVector4=!0}constructor(e=0,t=0,i=0,s=1){this.x=e,this.y=t,this.z=i,this.w=s}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,i,s){return this.x=e,this.y=t,this.z=i,this.w=s,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){
return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){
return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.
y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){
let t=this.x,i=this.y,s=this.z,r=this.w,o=e.elements;return this.x=o[0]*t+o[4]*i+o[8]*s+o[12]*r,this.y=o[1]*t+o[5]*i+o[9]*s+o[13]*r,this.z=o[2]*t+o[6]*i+o[10]*s+o[14]*r,this.w=o[3]*t+o[7]*i+o[11]*s+o[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=Ge(e.w,-1,1);this.w=2*Math.acos(t);
let i=Math.sqrt(1-t*t);return i<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/i,this.y=e.y/i,this.z=e.z/i),this}setAxisAngleFromRotationMatrix(e){let t,i,s,r,l=e.elements,c=l[0],u=l[4],h=l[8],d=l[1],f=l[5],g=l[9],x=l[2],p=l[6],m=l[10];if(Math.abs(u-d)<.01&&Math.abs(h-x)<.01&&Math.abs(g-p)<.01){if(Math.abs(u+d)<.1&&Math.abs(h+x)<.1&&Math.abs(g+p)<.1&&Math.abs(c+f+m-3)<.1)return this.set(1,0,0,0),this;
t=Math.PI;let A=(c+1)/2,S=(f+1)/2,w=(m+1)/2,M=(u+d)/4,y=(h+x)/4,E=(g+p)/4;return A>S&&A>w?A<.01?(i=0,s=.707106781,r=.707106781):(i=Math.sqrt(A),s=M/i,r=y/i):S>w?S<.01?(i=.707106781,s=0,r=.707106781):(s=Math.sqrt(S),i=M/s,r=E/s):w<.01?(i=.707106781,s=.707106781,r=0):(r=Math.sqrt(w),i=y/r,s=E/r),this.set(i,s,r,t),this}let _=Math.sqrt((p-g)*(p-g)+(h-x)*(h-x)+(d-u)*(d-u));return Math.abs(_)<.001&&(_=1),
this.x=(p-g)/_,this.y=(h-x)/_,this.z=(d-u)/_,this.w=Math.acos((c+f+m-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(
this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=Ge(this.x,e.x,t.x),this.y=Ge(this.y,e.y,t.y),this.z=Ge(this.z,e.z,t.z),this.w=Ge(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=Ge(this.x,e,t),this.y=Ge(this.y,e,t),this.z=Ge(this.z,e,t),this.w=Ge(this.w,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Ge(i,e,t))}floor(){return this.
x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=
Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.
abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this.z=e.z+(t.z-e.z)*i,this.w=e.w+(t.w-e.
w)*i,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.
random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},Yc=class extends Mi{constructor(e=1,t=1,i={}){super(),i=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:Xt,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,
storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},i),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=i.depth,this.scissor=new je(0,0,e,t),this.scissorTest=!1,this.viewport=new je(0,0,e,t),this.textures=[];let s=i.count;for(let r=0;r<s;r++)this.textures[r]=new qt({width:e,height:t,depth:i.depth}),this.textures[r].isRenderTargetTexture=
!0,this.textures[r].renderTarget=this;this._setTextureOptions(i),this.depthBuffer=i.depthBuffer,this.stencilBuffer=i.stencilBuffer,this.resolveColorBuffer=i.resolveColorBuffer,this.resolveDepthBuffer=i.resolveDepthBuffer,this.resolveStencilBuffer=i.resolveStencilBuffer,this.storeMultisampledColorBuffer=i.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=i.storeMultisampledDepthBuffer,
this.storeMultisampledStencilBuffer=i.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=i.depthTexture,this.samples=i.samples,this.multiview=i.multiview,this.useArrayDepthTexture=i.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:Xt,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==
void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=
e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let i=0;i<this.textures.length;i++)this.textures[i].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.
renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,i=1){if(this.width!==e||this.height!==t||this.depth!==i){this.width=e,this.height=t,this.depth=i;for(let r=0,o=this.textures.length;r<o;r++){let a=this.textures[r],l=a.images?a.images[0]:a.image;l.width=e,l.height=t,l.depth=i,a.isData3DTexture!==!0&&
(a.isArrayTexture=l.depth>1)}let s=this._depthTexture;this.textures.length===0&&s!==null&&s.renderTarget===this&&(s.image.width=e,s.image.height=t,s.image.depth=i),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,
this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,i=e.textures.length;t<i;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let s=Object.assign({},e.textures[t].image);this.textures[t].source=new bo(s)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,
this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,
this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},kn=class extends Yc{constructor(e=1,t=1,i={}){super(e,t,i),this.isWebGLRenderTarget=!0}},Ea=class extends qt{constructor(e=null,t=1,i=1,s=1){super(null),this.
isDataArrayTexture=!0,this.image={data:e,width:t,height:i,depth:s},this.magFilter=bt,this.minFilter=bt,this.wrapR=$n,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var Zc=class extends qt{constructor(e=null,t=1,i=1,s=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:i,depth:s},this.magFilter=bt,this.minFilter=bt,this.wrapR=$n,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var Ce=class n{static{this.prototype.isMatrix4=!0}constructor(e,t,i,s,r,o,a,l,c,u,h,d,f,g,x,p){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,i,s,r,o,a,l,c,u,h,d,f,g,x,p)}set(e,t,i,s,r,o,a,l,c,u,h,d,f,g,x,p){let m=this.elements;return m[0]=e,m[4]=t,m[8]=i,m[12]=s,m[1]=r,m[5]=o,m[9]=a,m[13]=l,m[2]=c,m[6]=u,m[10]=h,m[14]=d,m[3]=f,m[7]=g,m[11]=x,m[15]=p,this}identity(){return this.
set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new n().fromArray(this.elements)}copy(e){let t=this.elements,i=e.elements;return t[0]=i[0],t[1]=i[1],t[2]=i[2],t[3]=i[3],t[4]=i[4],t[5]=i[5],t[6]=i[6],t[7]=i[7],t[8]=i[8],t[9]=i[9],t[10]=i[10],t[11]=i[11],t[12]=i[12],t[13]=i[13],t[14]=i[14],t[15]=i[15],this}copyPosition(e){let t=this.elements,i=e.elements;return t[12]=i[12],t[13]=i[13],t[14]=
i[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,i){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),i.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),i.setFromMatrixColumn(this,2),this)}makeBasis(e,t,i){return this.set(e.x,t.x,i.x,0,e.y,t.y,i.y,0,e.z,t.z,i.z,0,
0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,i=e.elements,s=1/Qr.setFromMatrixColumn(e,0).length(),r=1/Qr.setFromMatrixColumn(e,1).length(),o=1/Qr.setFromMatrixColumn(e,2).length();return t[0]=i[0]*s,t[1]=i[1]*s,t[2]=i[2]*s,t[3]=0,t[4]=i[4]*r,t[5]=i[5]*r,t[6]=i[6]*r,t[7]=0,t[8]=i[8]*o,t[9]=i[9]*o,t[10]=i[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=
0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,i=e.x,s=e.y,r=e.z,o=Math.cos(i),a=Math.sin(i),l=Math.cos(s),c=Math.sin(s),u=Math.cos(r),h=Math.sin(r);if(e.order==="XYZ"){let d=o*u,f=o*h,g=a*u,x=a*h;t[0]=l*u,t[4]=-l*h,t[8]=c,t[1]=f+g*c,t[5]=d-x*c,t[9]=-a*l,t[2]=x-d*c,t[6]=g+f*c,t[10]=o*l}else if(e.order==="YXZ"){let d=l*u,f=l*h,g=c*u,x=c*h;t[0]=d+x*a,t[4]=g*a-f,t[8]=o*c,t[1]=o*h,t[5]=o*
u,t[9]=-a,t[2]=f*a-g,t[6]=x+d*a,t[10]=o*l}else if(e.order==="ZXY"){let d=l*u,f=l*h,g=c*u,x=c*h;t[0]=d-x*a,t[4]=-o*h,t[8]=g+f*a,t[1]=f+g*a,t[5]=o*u,t[9]=x-d*a,t[2]=-o*c,t[6]=a,t[10]=o*l}else if(e.order==="ZYX"){let d=o*u,f=o*h,g=a*u,x=a*h;t[0]=l*u,t[4]=g*c-f,t[8]=d*c+x,t[1]=l*h,t[5]=x*c+d,t[9]=f*c-g,t[2]=-c,t[6]=a*l,t[10]=o*l}else if(e.order==="YZX"){let d=o*l,f=o*c,g=a*l,x=a*c;t[0]=l*u,t[4]=x-d*h,
t[8]=g*h+f,t[1]=h,t[5]=o*u,t[9]=-a*u,t[2]=-c*u,t[6]=f*h+g,t[10]=d-x*h}else if(e.order==="XZY"){let d=o*l,f=o*c,g=a*l,x=a*c;t[0]=l*u,t[4]=-h,t[8]=c*u,t[1]=d*h+x,t[5]=o*u,t[9]=f*h-g,t[2]=g*h-f,t[6]=a*u,t[10]=x*h+d}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(hv,e,dv)}lookAt(e,t,i){let s=this.elements;return Bn.subVectors(e,t),Bn.
lengthSq()===0&&(Bn.z=1),Bn.normalize(),Rs.crossVectors(i,Bn),Rs.lengthSq()===0&&(Math.abs(i.z)===1?Bn.x+=1e-4:Bn.z+=1e-4,Bn.normalize(),Rs.crossVectors(i,Bn)),Rs.normalize(),rc.crossVectors(Bn,Rs),s[0]=Rs.x,s[4]=rc.x,s[8]=Bn.x,s[1]=Rs.y,s[5]=rc.y,s[9]=Bn.y,s[2]=Rs.z,s[6]=rc.z,s[10]=Bn.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){
let i=e.elements,s=t.elements,r=this.elements,o=i[0],a=i[4],l=i[8],c=i[12],u=i[1],h=i[5],d=i[9],f=i[13],g=i[2],x=i[6],p=i[10],m=i[14],_=i[3],A=i[7],S=i[11],w=i[15],M=s[0],y=s[4],E=s[8],C=s[12],I=s[1],D=s[5],O=s[9],U=s[13],B=s[2],H=s[6],Z=s[10],k=s[14],J=s[3],X=s[7],ee=s[11],pe=s[15];return r[0]=o*M+a*I+l*B+c*J,r[4]=o*y+a*D+l*H+c*X,r[8]=o*E+a*O+l*Z+c*ee,r[12]=o*C+a*U+l*k+c*pe,r[1]=u*M+h*I+d*B+f*J,r[5]=
u*y+h*D+d*H+f*X,r[9]=u*E+h*O+d*Z+f*ee,r[13]=u*C+h*U+d*k+f*pe,r[2]=g*M+x*I+p*B+m*J,r[6]=g*y+x*D+p*H+m*X,r[10]=g*E+x*O+p*Z+m*ee,r[14]=g*C+x*U+p*k+m*pe,r[3]=_*M+A*I+S*B+w*J,r[7]=_*y+A*D+S*H+w*X,r[11]=_*E+A*O+S*Z+w*ee,r[15]=_*C+A*U+S*k+w*pe,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=
e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],i=e[4],s=e[8],r=e[12],o=e[1],a=e[5],l=e[9],c=e[13],u=e[2],h=e[6],d=e[10],f=e[14],g=e[3],x=e[7],p=e[11],m=e[15],_=l*f-c*d,A=a*f-c*h,S=a*d-l*h,w=o*f-c*u,M=o*d-l*u,y=o*h-a*u;return t*(x*_-p*A+m*S)-i*(g*_-p*w+m*M)+s*(g*A-x*w+m*y)-r*(g*S-x*M+p*y)}determinantAffine(){let e=this.elements,t=e[0],i=e[4],s=e[8],r=e[1],o=e[5],a=e[9],l=e[2],c=e[6],
u=e[10];return t*(o*u-a*c)-i*(r*u-a*l)+s*(r*c-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,i){let s=this.elements;return e.isVector3?(s[12]=e.x,s[13]=e.y,s[14]=e.z):(s[12]=e,s[13]=t,s[14]=i),this}invert(){let e=this.elements,t=e[0],
i=e[1],s=e[2],r=e[3],o=e[4],a=e[5],l=e[6],c=e[7],u=e[8],h=e[9],d=e[10],f=e[11],g=e[12],x=e[13],p=e[14],m=e[15],_=t*a-i*o,A=t*l-s*o,S=t*c-r*o,w=i*l-s*a,M=i*c-r*a,y=s*c-r*l,E=u*x-h*g,C=u*p-d*g,I=u*m-f*g,D=h*p-d*x,O=h*m-f*x,U=d*m-f*p,B=_*U-A*O+S*D+w*I-M*C+y*E;if(B===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let H=1/B;return e[0]=(a*U-l*O+c*D)*H,e[1]=(s*O-i*U-r*D)*H,e[2]=(x*y-p*M+m*w)*H,e[3]=
(d*M-h*y-f*w)*H,e[4]=(l*I-o*U-c*C)*H,e[5]=(t*U-s*I+r*C)*H,e[6]=(p*S-g*y-m*A)*H,e[7]=(u*y-d*S+f*A)*H,e[8]=(o*O-a*I+c*E)*H,e[9]=(i*I-t*O-r*E)*H,e[10]=(g*M-x*S+m*_)*H,e[11]=(h*S-u*M-f*_)*H,e[12]=(a*C-o*D-l*E)*H,e[13]=(t*D-i*C+s*E)*H,e[14]=(x*A-g*w-p*_)*H,e[15]=(u*w-h*A+d*_)*H,this}scale(e){let t=this.elements,i=e.x,s=e.y,r=e.z;return t[0]*=i,t[4]*=s,t[8]*=r,t[1]*=i,t[5]*=s,t[9]*=r,t[2]*=i,t[6]*=s,t[10]*=
r,t[3]*=i,t[7]*=s,t[11]*=r,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],i=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],s=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,i,s))}makeTranslation(e,t,i){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,i,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),i=Math.sin(e);return this.
set(1,0,0,0,0,t,-i,0,0,i,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,0,i,0,0,1,0,0,-i,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,-i,0,0,i,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let i=Math.cos(t),s=Math.sin(t),r=1-i,o=e.x,a=e.y,l=e.z,c=r*o,u=r*a;return this.set(c*o+i,c*a-s*l,c*l+s*a,0,c*a+s*l,u*a+i,u*l-s*
o,0,c*l-s*a,u*l+s*o,r*l*l+i,0,0,0,0,1),this}makeScale(e,t,i){return this.set(e,0,0,0,0,t,0,0,0,0,i,0,0,0,0,1),this}makeShear(e,t,i,s,r,o){return this.set(1,i,r,0,e,1,o,0,t,s,1,0,0,0,0,1),this}compose(e,t,i){let s=this.elements,r=t._x,o=t._y,a=t._z,l=t._w,c=r+r,u=o+o,h=a+a,d=r*c,f=r*u,g=r*h,x=o*u,p=o*h,m=a*h,_=l*c,A=l*u,S=l*h,w=i.x,M=i.y,y=i.z;return s[0]=(1-(x+m))*w,s[1]=(f+S)*w,s[2]=(g-A)*w,s[3]=
0,s[4]=(f-S)*M,s[5]=(1-(d+m))*M,s[6]=(p+_)*M,s[7]=0,s[8]=(g+A)*y,s[9]=(p-_)*y,s[10]=(1-(d+x))*y,s[11]=0,s[12]=e.x,s[13]=e.y,s[14]=e.z,s[15]=1,this}decompose(e,t,i){let s=this.elements;e.x=s[12],e.y=s[13],e.z=s[14];let r=this.determinantAffine();if(r===0)return i.set(1,1,1),t.identity(),this;let o=Qr.set(s[0],s[1],s[2]).length(),a=Qr.set(s[4],s[5],s[6]).length(),l=Qr.set(s[8],s[9],s[10]).length();r<
0&&(o=-o),_i.copy(this);let c=1/o,u=1/a,h=1/l;return _i.elements[0]*=c,_i.elements[1]*=c,_i.elements[2]*=c,_i.elements[4]*=u,_i.elements[5]*=u,_i.elements[6]*=u,_i.elements[8]*=h,_i.elements[9]*=h,_i.elements[10]*=h,t.setFromRotationMatrix(_i),i.x=o,i.y=a,i.z=l,this}makePerspective(e,t,i,s,r,o,a=ei,l=!1){let c=this.elements,u=2*r/(t-e),h=2*r/(i-s),d=(t+e)/(t-e),f=(i+s)/(i-s),g,x;if(l)g=r/(o-r),x=o*
r/(o-r);else if(a===ei)g=-(o+r)/(o-r),x=-2*o*r/(o-r);else if(a===yo)g=-o/(o-r),x=-o*r/(o-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=u,c[4]=0,c[8]=d,c[12]=0,c[1]=0,c[5]=h,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=g,c[14]=x,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,i,s,r,o,a=ei,l=!1){let c=this.elements,u=2/(t-e),h=2/(i-s),d=-(t+e)/(t-
e),f=-(i+s)/(i-s),g,x;if(l)g=1/(o-r),x=o/(o-r);else if(a===ei)g=-2/(o-r),x=-(o+r)/(o-r);else if(a===yo)g=-1/(o-r),x=-r/(o-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=u,c[4]=0,c[8]=0,c[12]=d,c[1]=0,c[5]=h,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=g,c[14]=x,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,i=e.elements;for(let s=0;s<
16;s++)if(t[s]!==i[s])return!1;return!0}fromArray(e,t=0){for(let i=0;i<16;i++)this.elements[i]=e[i+t];return this}toArray(e=[],t=0){let i=this.elements;return e[t]=i[0],e[t+1]=i[1],e[t+2]=i[2],e[t+3]=i[3],e[t+4]=i[4],e[t+5]=i[5],e[t+6]=i[6],e[t+7]=i[7],e[t+8]=i[8],e[t+9]=i[9],e[t+10]=i[10],e[t+11]=i[11],e[t+12]=i[12],e[t+13]=i[13],e[t+14]=i[14],e[t+15]=i[15],e}},Qr=new T,_i=new Ce,hv=new T(0,0,0),
dv=new T(1,1,1),Rs=new T,rc=new T,Bn=new T,I0=new Ce,C0=new Ze,jt=class n{constructor(e=0,t=0,i=0,s=n.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=i,this._order=s}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this.
_order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,i,s=this._order){return this._x=e,this._y=t,this._z=i,this._order=s,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,i=!0){let s=e.elements,
r=s[0],o=s[4],a=s[8],l=s[1],c=s[5],u=s[9],h=s[2],d=s[6],f=s[10];switch(t){case"XYZ":this._y=Math.asin(Ge(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-u,f),this._z=Math.atan2(-o,r)):(this._x=Math.atan2(d,c),this._z=0);break;case"YXZ":this._x=Math.asin(-Ge(u,-1,1)),Math.abs(u)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-h,r),this._z=0);break;case"ZXY":this._x=
Math.asin(Ge(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-h,f),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-Ge(h,-1,1)),Math.abs(h)<.9999999?(this._x=Math.atan2(d,f),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(Ge(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-u,c),this._y=Math.atan2(-h,
r)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-Ge(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(d,c),this._y=Math.atan2(a,r)):(this._x=Math.atan2(-u,f),this._y=0);break;default:Ie("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,i===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,i){return I0.makeRotationFromQuaternion(
e),this.setFromRotationMatrix(I0,t,i)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return C0.setFromEuler(this),this.setFromQuaternion(C0,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=
this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};jt.DEFAULT_ORDER="XYZ";var So=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.
mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},fv=0,N0=new T,$r=new Ze,ss=new Ce,oc=new T,ua=new T,pv=new T,mv=new Ze,P0=new T(1,0,0),L0=new T(0,1,0),D0=new T(0,0,1),U0={type:"added"},gv={type:"removed"},eo={type:"childadded",child:null},Zd={type:"childremoved",child:null},Kd=!0,Jd=!0,ft=class n extends Mi{constructor(){super(),
this.isObject3D=!0,Object.defineProperty(this,"id",{value:fv++}),this.uuid=Zi(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=n.DEFAULT_UP.clone();let e=new T,t=new jt,i=new Ze,s=new T(1,1,1);function r(){i.setFromEuler(t,!1)}function o(){t.setFromQuaternion(i,void 0,!1)}t._onChange(r),i._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,
value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:i},scale:{configurable:!0,enumerable:!0,value:s},modelViewMatrix:{value:new Ce},normalMatrix:{value:new Ve}}),this.matrix=new Ce,this.matrixWorld=new Ce,this.matrixAutoUpdate=Kd,this.matrixWorldAutoUpdate=Jd,this.matrixWorldNeedsUpdate=!1,this.layers=new So,this.visible=!0,this.castShadow=!1,this.
receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,
this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.
copy(e)}rotateOnAxis(e,t){return $r.setFromAxisAngle(e,t),this.quaternion.multiply($r),this}rotateOnWorldAxis(e,t){return $r.setFromAxisAngle(e,t),this.quaternion.premultiply($r),this}rotateX(e){return this.rotateOnAxis(P0,e)}rotateY(e){return this.rotateOnAxis(L0,e)}rotateZ(e){return this.rotateOnAxis(D0,e)}translateOnAxis(e,t){return N0.copy(e).applyQuaternion(this.quaternion),this.position.add(
N0.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(P0,e)}translateY(e){return this.translateOnAxis(L0,e)}translateZ(e){return this.translateOnAxis(D0,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(ss.copy(this.matrixWorld).invert())}lookAt(e,t,i){e.isVector3?oc.copy(e):oc.
set(e,t,i);let s=this.parent;this.updateWorldMatrix(!0,!1),ua.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?ss.lookAt(ua,oc,this.up):ss.lookAt(oc,ua,this.up),this.quaternion.setFromRotationMatrix(ss),s&&(ss.extractRotation(s.matrixWorld),$r.setFromRotationMatrix(ss),this.quaternion.premultiply($r.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.
add(arguments[t]);return this}return e===this?(Le("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(U0),eo.child=e,this.dispatchEvent(eo),eo.child=null):Le("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let i=0;i<arguments.length;i++)
this.remove(arguments[i]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(gv),Zd.child=e,this.dispatchEvent(Zd),Zd.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),ss.copy(this.matrixWorld).invert(),
e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),ss.multiply(e.parent.matrixWorld)),e.applyMatrix4(ss),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(U0),eo.child=e,this.dispatchEvent(eo),eo.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){
if(this[e]===t)return this;for(let i=0,s=this.children.length;i<s;i++){let o=this.children[i].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,i=[]){this[e]===t&&i.push(this);let s=this.children;for(let r=0,o=s.length;r<o;r++)s[r].getObjectsByProperty(e,t,i);return i}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){
return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(ua,e,pv),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(ua,mv,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let i=0,s=t.length;i<s;i++)
t[i].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let i=0,s=t.length;i<s;i++)t[i].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,i=e.y,s=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*i-
r[8]*s,r[13]+=i-r[1]*t-r[5]*i-r[9]*s,r[14]+=s-r[2]*t-r[6]*i-r[10]*s}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.
children;for(let i=0,s=t.length;i<s;i++)t[i].updateMatrixWorld(e)}updateWorldMatrix(e,t,i=!1){let s=this.parent;if(e===!0&&s!==null&&s.updateWorldMatrix(!0,!1)===!0&&(i=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||i)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.
matrix)),this.matrixWorldNeedsUpdate=!1,i=!0),t===!0){let r=this.children;for(let o=0,a=r.length;o<a;o++)r[o].updateWorldMatrix(!1,!0,i)}return i}toJSON(e){let t=e===void 0||typeof e=="string",i={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},i.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let s={};s.uuid=this.uuid,s.type=
this.type,s.name=this.name,s.castShadow=this.castShadow,s.receiveShadow=this.receiveShadow,s.visible=this.visible,s.frustumCulled=this.frustumCulled,s.renderOrder=this.renderOrder,s.static=this.static,s.matrixAutoUpdate=this.matrixAutoUpdate,s.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(s.userData=this.userData),s.layers=this.layers.mask,s.matrix=this.matrix.
toArray(),s.up=this.up.toArray(),this.pivot!==null&&(s.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(s.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(s.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(s.count=this.count),this.isInstancedMesh&&(s.type="InstancedMesh",s.instanceMatrix=this.instanceMatrix.
toJSON(),this.instanceColor!==null&&(s.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(s.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(s.type="BatchedMesh",s.perObjectFrustumCulled=this.perObjectFrustumCulled,s.sortObjects=this.sortObjects,s.drawRanges=this._drawRanges,s.reservedRanges=this._reservedRanges,s.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.
boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),s.instanceInfo=this._instanceInfo.map(a=>({...a})),s.availableInstanceIds=this._availableInstanceIds.slice(),s.availableGeometryIds=this._availableGeometryIds.slice(),s.nextIndexStart=this._nextIndexStart,s.nextVertexStart=this._nextVertexStart,s.geometryCount=this._geometryCount,s.maxInstanceCount=
this._maxInstanceCount,s.maxVertexCount=this._maxVertexCount,s.maxIndexCount=this._maxIndexCount,s.geometryInitialized=this._geometryInitialized,s.matricesTexture=this._matricesTexture.toJSON(e),s.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(s.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(s.boundingSphere=this.boundingSphere.toJSON()),this.
boundingBox!==null&&(s.boundingBox=this.boundingBox.toJSON()));function r(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?s.background=this.background.toJSON():this.background.isTexture&&(s.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(s.
environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){s.geometry=r(e.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,u=l.length;c<u;c++){let h=l[c];r(e.shapes,h)}else r(e.shapes,l)}}if(this.isSkinnedMesh&&(s.bindMode=this.bindMode,s.bindMatrix=this.bindMatrix.toArray(),
this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),s.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(r(e.materials,this.material[l]));s.material=a}else s.material=r(e.materials,this.material);if(this.children.length>0){s.children=[];for(let a=0;a<this.children.length;a++)s.children.push(this.children[a].
toJSON(e).object)}if(this.animations.length>0){s.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];s.animations.push(r(e.animations,l))}}if(t){let a=o(e.geometries),l=o(e.materials),c=o(e.textures),u=o(e.images),h=o(e.shapes),d=o(e.skeletons),f=o(e.animations),g=o(e.nodes);a.length>0&&(i.geometries=a),l.length>0&&(i.materials=l),c.length>0&&(i.textures=c),u.length>0&&
(i.images=u),h.length>0&&(i.shapes=h),d.length>0&&(i.skeletons=d),f.length>0&&(i.animations=f),g.length>0&&(i.nodes=g)}return i.object=s,i;function o(a){let l=[];for(let c in a){let u=a[c];delete u.metadata,l.push(u)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.
quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=
e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let i=0;i<e.children.length;i++){let s=e.children[i];this.add(s.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return ti('Object3D: "DE\
FAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Kd}static set DEFAULT_MATRIX_AUTO_UPDATE(e){ti('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Kd=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return ti('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate"\
 per object instead.'),Jd}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){ti('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Jd=e}};ft.DEFAULT_UP=new T(0,1,0);var Ot=class extends ft{constructor(){super(),this.isGroup=!0,this.type="Group"}},yv={type:"move"},vo=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){
return this._hand===null&&(this._hand=new Ot,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Ot,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new T,this._targetRay.hasAngularVelocity=
!1,this._targetRay.angularVelocity=new T),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Ot,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new T,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new T,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.
dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let i of e.hand.values())this._getHandJoint(t,i)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this.
_grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,i){let s=null,r=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let x of e.hand.values()){let p=t.getJointPose(x,i),m=this._getHandJoint(c,x);p!==null&&(m.matrix.fromArray(p.transform.matrix),m.matrix.decompose(m.position,
m.quaternion,m.scale),m.matrixWorldNeedsUpdate=!0,m.jointRadius=p.radius),m.visible=p!==null}let u=c.joints["index-finger-tip"],h=c.joints["thumb-tip"],d=u.position.distanceTo(h.position),f=.02,g=.005;c.inputState.pinching&&d>f+g?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&d<=f-g&&(c.inputState.pinching=!0,this.dispatchEvent(
{type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,i),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.
copy(r.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));a!==null&&(s=t.getPose(e.targetRaySpace,i),s===null&&r!==null&&(s=r),s!==null&&(a.matrix.fromArray(s.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,s.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(s.linearVelocity)):
a.hasLinearVelocity=!1,s.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(s.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(yv)))}return a!==null&&(a.visible=s!==null),l!==null&&(l.visible=r!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let i=new Ot;i.matrixAutoUpdate=!1,i.visible=!1,e.joints[t.jointName]=i,e.add(i)}return e.
joints[t.jointName]}},ex={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,
darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,
dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,
lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,
mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,
palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,
slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},bi={h:0,s:0,l:0},ur={h:0,s:0,l:0};function qd(n,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?n+(e-n)*6*t:t<1/2?e:t<2/3?n+(e-n)*6*(2/3-t):n}
var Te=class{constructor(e,t,i){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,i)}set(e,t,i){if(t===void 0&&i===void 0){let s=e;s&&s.isColor?this.copy(s):typeof s=="number"?this.setHex(s):typeof s=="string"&&this.setStyle(s)}else this.setRGB(e,t,i);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=Ft){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>
8&255)/255,this.b=(e&255)/255,qe.colorSpaceToWorking(this,t),this}setRGB(e,t,i,s=qe.workingColorSpace){return this.r=e,this.g=t,this.b=i,qe.colorSpaceToWorking(this,s),this}setHSL(e,t,i,s=qe.workingColorSpace){if(e=ip(e,1),t=Ge(t,0,1),i=Ge(i,0,1),t===0)this.r=this.g=this.b=i;else{let r=i<=.5?i*(1+t):i+t-i*t,o=2*i-r;this.r=qd(o,r,e+1/3),this.g=qd(o,r,e),this.b=qd(o,r,e-1/3)}return qe.colorSpaceToWorking(
this,s),this}setStyle(e,t=Ft){function i(r){r!==void 0&&parseFloat(r)<1&&Ie("Color: Alpha component of "+e+" will be ignored.")}let s;if(s=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,o=s[1],a=s[2];switch(o){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/
255,Math.min(255,parseInt(r[3],10))/255,t);if(r=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.
exec(a))return i(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:Ie("Color: Unknown color model "+e)}}else if(s=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=s[1],o=r.length;if(o===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(r,16),t);Ie("Color: Invalid hex col\
or "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=Ft){let i=ex[e.toLowerCase()];return i!==void 0?this.setHex(i,t):Ie("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=us(e.r),this.g=us(e.g),this.b=us(e.b),this}copyLinearToSRGB(e){return this.
r=po(e.r),this.g=po(e.g),this.b=po(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=Ft){return qe.workingToColorSpace(pn.copy(this),e),Math.round(Ge(pn.r*255,0,255))*65536+Math.round(Ge(pn.g*255,0,255))*256+Math.round(Ge(pn.b*255,0,255))}getHexString(e=Ft){return("000000"+this.getHex(e).toString(16)).slice(
-6)}getHSL(e,t=qe.workingColorSpace){qe.workingToColorSpace(pn.copy(this),t);let i=pn.r,s=pn.g,r=pn.b,o=Math.max(i,s,r),a=Math.min(i,s,r),l,c,u=(a+o)/2;if(a===o)l=0,c=0;else{let h=o-a;switch(c=u<=.5?h/(o+a):h/(2-o-a),o){case i:l=(s-r)/h+(s<r?6:0);break;case s:l=(r-i)/h+2;break;case r:l=(i-s)/h+4;break}l/=6}return e.h=l,e.s=c,e.l=u,e}getRGB(e,t=qe.workingColorSpace){return qe.workingToColorSpace(pn.
copy(this),t),e.r=pn.r,e.g=pn.g,e.b=pn.b,e}getStyle(e=Ft){qe.workingToColorSpace(pn.copy(this),e);let t=pn.r,i=pn.g,s=pn.b;return e!==Ft?`color(${e} ${t.toFixed(3)} ${i.toFixed(3)} ${s.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(i*255)},${Math.round(s*255)})`}offsetHSL(e,t,i){return this.getHSL(bi),this.setHSL(bi.h+e,bi.s+t,bi.l+i)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){
return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*
t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,i){return this.r=e.r+(t.r-e.r)*i,this.g=e.g+(t.g-e.g)*i,this.b=e.b+(t.b-e.b)*i,this}lerpHSL(e,t){this.getHSL(bi),e.getHSL(ur),bi.s===0&&(bi.h=ur.h),ur.s===0&&(ur.h=bi.h);let i=Sa(bi.h,ur.h,t),s=Sa(bi.s,ur.s,t),r=Sa(bi.l,ur.l,t);return this.setHSL(i,s,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,i=this.
g,s=this.b,r=e.elements;return this.r=r[0]*t+r[3]*i+r[6]*s,this.g=r[1]*t+r[4]*i+r[7]*s,this.b=r[2]*t+r[5]*i+r[8]*s,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){
return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},pn=new Te;Te.NAMES=ex;var Aa=class extends ft{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new jt,this.environmentIntensity=1,this.environmentRotation=new jt,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",
{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,
this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=
this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Si=new T,rs=new T,jd=new T,os=new T,to=new T,no=new T,F0=new T,Qd=new T,$d=new T,ef=new T,tf=new je,nf=new je,sf=new je,xr=class n{constructor(e=new T,t=new T,i=new T){this.a=e,this.b=t,this.c=i}static getNormal(e,t,i,s){s.subVectors(i,t),Si.
subVectors(e,t),s.cross(Si);let r=s.lengthSq();return r>0?s.multiplyScalar(1/Math.sqrt(r)):s.set(0,0,0)}static getBarycoord(e,t,i,s,r){Si.subVectors(s,t),rs.subVectors(i,t),jd.subVectors(e,t);let o=Si.dot(Si),a=Si.dot(rs),l=Si.dot(jd),c=rs.dot(rs),u=rs.dot(jd),h=o*c-a*a;if(h===0)return r.set(0,0,0),null;let d=1/h,f=(c*l-a*u)*d,g=(o*u-a*l)*d;return r.set(1-f-g,g,f)}static containsPoint(e,t,i,s){return this.
getBarycoord(e,t,i,s,os)===null?!1:os.x>=0&&os.y>=0&&os.x+os.y<=1}static getInterpolation(e,t,i,s,r,o,a,l){return this.getBarycoord(e,t,i,s,os)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,os.x),l.addScaledVector(o,os.y),l.addScaledVector(a,os.z),l)}static getInterpolatedAttribute(e,t,i,s,r,o){return tf.setScalar(0),nf.setScalar(0),sf.setScalar(0),
tf.fromBufferAttribute(e,t),nf.fromBufferAttribute(e,i),sf.fromBufferAttribute(e,s),o.setScalar(0),o.addScaledVector(tf,r.x),o.addScaledVector(nf,r.y),o.addScaledVector(sf,r.z),o}static isFrontFacing(e,t,i,s){return Si.subVectors(i,t),rs.subVectors(e,t),Si.cross(rs).dot(s)<0}set(e,t,i){return this.a.copy(e),this.b.copy(t),this.c.copy(i),this}setFromPointsAndIndices(e,t,i,s){return this.a.copy(e[t]),
this.b.copy(e[i]),this.c.copy(e[s]),this}setFromAttributeAndIndices(e,t,i,s){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,i),this.c.fromBufferAttribute(e,s),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Si.subVectors(this.c,this.b),rs.subVectors(this.a,this.b),Si.cross(rs).length()*
.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return n.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return n.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,i,s,r){return n.getInterpolation(e,this.a,this.b,this.c,t,i,s,r)}containsPoint(e){return n.containsPoint(e,
this.a,this.b,this.c)}isFrontFacing(e){return n.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let i=this.a,s=this.b,r=this.c,o,a;to.subVectors(s,i),no.subVectors(r,i),Qd.subVectors(e,i);let l=to.dot(Qd),c=no.dot(Qd);if(l<=0&&c<=0)return t.copy(i);$d.subVectors(e,s);let u=to.dot($d),h=no.dot($d);if(u>=0&&h<=u)return t.copy(s);let d=l*
h-u*c;if(d<=0&&l>=0&&u<=0&&l-u>0)return o=l/(l-u),t.copy(i).addScaledVector(to,o);ef.subVectors(e,r);let f=to.dot(ef),g=no.dot(ef);if(g>=0&&f<=g)return t.copy(r);let x=f*c-l*g;if(x<=0&&c>=0&&g<=0)return a=c/(c-g),t.copy(i).addScaledVector(no,a);let p=u*g-f*h;if(p<=0&&h-u>=0&&f-g>=0)return F0.subVectors(r,s),a=(h-u)/(h-u+(f-g)),t.copy(s).addScaledVector(F0,a);let m=1/(p+x+d);return o=x*m,a=d*m,t.copy(
i).addScaledVector(to,o).addScaledVector(no,a)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},dt=class{constructor(e=new T(1/0,1/0,1/0),t=new T(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,i=e.length;t<i;t+=3)this.expandByPoint(vi.fromArray(e,t));return this}setFromBufferAttribute(e){
this.makeEmpty();for(let t=0,i=e.count;t<i;t++)this.expandByPoint(vi.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,i=e.length;t<i;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let i=vi.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(i),this.max.copy(e).add(i),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){
return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.
isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let i=e.geometry;if(i!==void 0){let r=i.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==
!0&&e.isBatchedMesh!==!0)for(let o=0,a=r.count;o<a;o++)e.isMesh===!0?e.getVertexPosition(o,vi):vi.fromBufferAttribute(r,o),vi.applyMatrix4(e.matrixWorld),this.expandByPoint(vi);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),ac.copy(e.boundingBox)):(i.boundingBox===null&&i.computeBoundingBox(),ac.copy(i.boundingBox)),ac.applyMatrix4(e.matrixWorld),this.union(ac)}let s=e.children;
for(let r=0,o=s.length;r<o;r++)this.expandByObject(s[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.
x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,vi),vi.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,i;return e.
normal.x>0?(t=e.normal.x*this.min.x,i=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,i=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,i+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,i+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,i+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,i+=e.normal.z*this.min.z),t<=-e.constant&&i>=-e.constant}intersectsTriangle(e){if(this.
isEmpty()||(this.getCenter(ha),lc.subVectors(this.max,ha),io.subVectors(e.a,ha),so.subVectors(e.b,ha),ro.subVectors(e.c,ha),!rf(xv,io,so,ro,lc)))return!1;Is.subVectors(so,io),Cs.subVectors(ro,so),hr.subVectors(io,ro);let t=[0,-Is.z,Is.y,0,-Cs.z,Cs.y,0,-hr.z,hr.y,Is.z,0,-Is.x,Cs.z,0,-Cs.x,hr.z,0,-hr.x,-Is.y,Is.x,0,-Cs.y,Cs.x,0,-hr.y,hr.x,0];return rf(t,io,so,ro,lc)?(cc.crossVectors(Is,Cs),t=[cc.x,cc.
y,cc.z],rf(t,io,so,ro,lc)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,vi).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(vi).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(
e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(as[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),as[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),as[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),as[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),as[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),as[5].set(this.max.x,this.
min.y,this.max.z).applyMatrix4(e),as[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),as[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(as),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(
e.min),this.max.fromArray(e.max),this}},as=[new T,new T,new T,new T,new T,new T,new T,new T],vi=new T,ac=new dt,io=new T,so=new T,ro=new T,Is=new T,Cs=new T,hr=new T,ha=new T,lc=new T,cc=new T,dr=new T,xv=[1,0,0,0,1,0,0,0,1];function rf(n,e,t,i,s){for(let r=0,o=n.length-3;r<=o;r+=3){dr.fromArray(n,r);let a=s.x*Math.abs(dr.x)+s.y*Math.abs(dr.y)+s.z*Math.abs(dr.z),l=e.dot(dr),c=t.dot(dr),u=i.dot(dr);
if(Math.max(-Math.max(l,c,u),Math.min(l,c,u))>a)return!1}return!0}var Vt=new T,uc=new be,_v=0,ht=class extends Mi{constructor(e,t,i=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:_v++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=
i,this.usage=ep,this.updateRanges=[],this.gpuType=En,this.version=0,this._normalizationScale=e!==void 0?Ku(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),
this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,i){e*=this.itemSize,i*=t.itemSize;for(let s=0,r=this.itemSize;s<r;s++)this.array[e+s]=t.array[i+s];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,i=this.count;t<i;t++)
uc.fromBufferAttribute(this,t),uc.applyMatrix3(e),this.setXY(t,uc.x,uc.y);else if(this.itemSize===3)for(let t=0,i=this.count;t<i;t++)Vt.fromBufferAttribute(this,t),Vt.applyMatrix3(e),this.setXYZ(t,Vt.x,Vt.y,Vt.z);return this}applyMatrix4(e){for(let t=0,i=this.count;t<i;t++)Vt.fromBufferAttribute(this,t),Vt.applyMatrix4(e),this.setXYZ(t,Vt.x,Vt.y,Vt.z);return this}applyNormalMatrix(e){for(let t=0,i=this.
count;t<i;t++)Vt.fromBufferAttribute(this,t),Vt.applyNormalMatrix(e),this.setXYZ(t,Vt.x,Vt.y,Vt.z);return this}transformDirection(e){for(let t=0,i=this.count;t<i;t++)Vt.fromBufferAttribute(this,t),Vt.transformDirection(e),this.setXYZ(t,Vt.x,Vt.y,Vt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let i=this.array[e*this.itemSize+t];return this.normalized&&(i=this._denormalize(
i)),i}setComponent(e,t,i){return this.normalized&&(i=this._normalize(i)),this.array[e*this.itemSize+t]=i,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){
return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&
(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,i){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i)),this.array[e+0]=t,this.array[e+1]=i,this}setXYZ(e,t,i,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=i,this.array[e+2]=s,this}setXYZW(e,t,i,s,r){return e*=
this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i),s=this._normalize(s),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=i,this.array[e+2]=s,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(
this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):sp(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):rp(e,this.array)}};var Mo=class extends ht{constructor(e,t,i){super(new Uint16Array(e),t,i)}};var Eo=class extends ht{constructor(e,t,i){super(new Uint32Array(e),t,i)}};var He=class extends ht{constructor(e,t,i){super(new Float32Array(e),t,i)}},bv=new dt,da=new T,of=new T,Nt=class{constructor(e=new T,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let i=this.center;t!==void 0?i.copy(t):bv.setFromPoints(e).getCenter(i);let s=0;for(let r=0,o=e.length;r<o;r++)s=Math.max(s,i.distanceToSquared(
e[r]));return this.radius=Math.sqrt(s),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||
e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let i=this.center.distanceToSquared(e);return t.copy(e),i>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),
t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;da.subVectors(e,this.center);let t=da.lengthSq();
if(t>this.radius*this.radius){let i=Math.sqrt(t),s=(i-this.radius)*.5;this.center.addScaledVector(da,s/i),this.radius+=s}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(of.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(da.copy(e.center).add(of)),this.expandByPoint(
da.copy(e.center).sub(of))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},Sv=0,Qn=new Ce,af=new ft,oo=new T,Gn=new dt,fa=new dt,Fi=new T,hc=new T,dc=new T,it=class n extends Mi{constructor(){
super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:Sv++}),this.uuid=Zi(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){
return this.index}setIndex(e){return Array.isArray(e)?this.index=new(WS(e)?Eo:Mo)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==
void 0}addGroup(e,t,i=0){this.groups.push({start:e,count:t,materialIndex:i})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let i=this.attributes.normal;if(i!==void 0){let r=new Ve().getNormalMatrix(e);i.applyNormalMatrix(r),i.needsUpdate=!0}let s=this.attributes.
tangent;return s!==void 0&&(s.transformDirection(e),s.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return Qn.makeRotationFromQuaternion(e),this.applyMatrix4(Qn),this}rotateX(e){return Qn.makeRotationX(e),this.applyMatrix4(Qn),this}rotateY(e){return Qn.makeRotationY(e),this.applyMatrix4(
Qn),this}rotateZ(e){return Qn.makeRotationZ(e),this.applyMatrix4(Qn),this}translate(e,t,i){return Qn.makeTranslation(e,t,i),this.applyMatrix4(Qn),this}scale(e,t,i){return Qn.makeScale(e,t,i),this.applyMatrix4(Qn),this}lookAt(e){return af.lookAt(e),af.updateMatrix(),this.applyMatrix4(af.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(oo).negate(),this.translate(oo.
x,oo.y,oo.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let i=[];for(let s=0,r=e.length;s<r;s++){let o=e[s];i.push(o.x,o.y,o.z||0)}this.setAttribute("position",new He(i,3))}else{let i=Math.min(e.length,t.count);for(let s=0;s<i;s++){let r=e[s];t.setXYZ(s,r.x,r.y,r.z||0)}e.length>t.count&&Ie("BufferGeometry: Buffer size too small for points data. Use .dispose() and crea\
te a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new dt);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Le("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new T(-1/0,-1/0,-1/0),new T(1/0,1/0,1/0));return}if(e!==void 0){if(this.
boundingBox.setFromBufferAttribute(e),t)for(let i=0,s=t.length;i<s;i++){let r=t[i];Gn.setFromBufferAttribute(r),this.morphTargetsRelative?(hc.addVectors(this.boundingBox.min,Gn.min),dc.addVectors(this.boundingBox.max,Gn.max),this.boundingBox.expandByPoint(hc),this.boundingBox.expandByPoint(dc)):(this.boundingBox.expandByPoint(Gn.min),this.boundingBox.expandByPoint(Gn.max))}}else this.boundingBox.makeEmpty();
(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Le('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Nt);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){
Le("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new T,1/0);return}if(e){let i=this.boundingSphere.center;if(Gn.setFromBufferAttribute(e),t)for(let r=0,o=t.length;r<o;r++){let a=t[r];fa.setFromBufferAttribute(a),this.morphTargetsRelative?(hc.addVectors(Gn.min,fa.min),dc.addVectors(Gn.max,fa.max),Gn.expandByPoint(hc),Gn.
expandByPoint(dc)):(Gn.expandByPoint(fa.min),Gn.expandByPoint(fa.max))}Gn.getCenter(i);let s=0;for(let r=0,o=e.count;r<o;r++)Fi.fromBufferAttribute(e,r),s=Math.max(s,i.distanceToSquared(Fi));if(t)for(let r=0,o=t.length;r<o;r++){let a=t[r],l=this.morphTargetsRelative;for(let c=0,u=a.count;c<u;c++)Fi.fromBufferAttribute(a,c),l&&(oo.fromBufferAttribute(e,c),Fi.add(oo)),s=Math.max(s,i.distanceToSquared(
Fi))}this.boundingSphere.radius=Math.sqrt(s),isNaN(this.boundingSphere.radius)&&Le('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){Le("BufferGeometry: .computeTangents() failed. Missing required attr\
ibutes (index, position, normal or uv)");return}let i=t.position,s=t.normal,r=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==i.count)&&(o=new ht(new Float32Array(4*i.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(i.count);for(let C=0;C<i.count;C++)a[C]=new T,l[C]=new T;let u=new T,h=new T,d=new T,f=new be,g=new be,x=new be,p=new T,m=new T;function _(C,I,D){c[C]=
c[I]=c[D]=1,u.fromBufferAttribute(i,C),h.fromBufferAttribute(i,I),d.fromBufferAttribute(i,D),f.fromBufferAttribute(r,C),g.fromBufferAttribute(r,I),x.fromBufferAttribute(r,D),h.sub(u),d.sub(u),g.sub(f),x.sub(f);let O=1/(g.x*x.y-x.x*g.y);isFinite(O)&&(p.copy(h).multiplyScalar(x.y).addScaledVector(d,-g.y).multiplyScalar(O),m.copy(d).multiplyScalar(g.x).addScaledVector(h,-x.x).multiplyScalar(O),a[C].add(
p),a[I].add(p),a[D].add(p),l[C].add(m),l[I].add(m),l[D].add(m))}let A=this.groups;A.length===0&&(A=[{start:0,count:e.count}]);for(let C=0,I=A.length;C<I;++C){let D=A[C],O=D.start,U=D.count;for(let B=O,H=Math.min(e.count,O+U);B<H;B+=3)_(e.getX(B+0),e.getX(B+1),e.getX(B+2))}let S=new T,w=new T,M=new T,y=new T;function E(C){M.fromBufferAttribute(s,C),y.copy(M);let I=a[C];S.copy(I),S.sub(M.multiplyScalar(
M.dot(I))).normalize(),S.lengthSq()===0&&(Math.abs(y.x)<.9?S.set(1,0,0):S.set(0,1,0),S.crossVectors(y,S).normalize()),w.crossVectors(y,I);let O=w.dot(l[C])<0?-1:1;o.setXYZW(C,S.x,S.y,S.z,O)}for(let C=0,I=i.count;C<I;++C)c[C]&&E(C);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let i=this.getAttribute("normal");if(i===void 0||i.count!==t.
count)i=new ht(new Float32Array(t.count*3),3),this.setAttribute("normal",i);else for(let d=0,f=i.count;d<f;d++)i.setXYZ(d,0,0,0);let s=new T,r=new T,o=new T,a=new T,l=new T,c=new T,u=new T,h=new T;if(e)for(let d=0,f=e.count;d<f;d+=3){let g=e.getX(d+0),x=e.getX(d+1),p=e.getX(d+2);s.fromBufferAttribute(t,g),r.fromBufferAttribute(t,x),o.fromBufferAttribute(t,p),u.subVectors(o,r),h.subVectors(s,r),u.cross(
h),a.fromBufferAttribute(i,g),l.fromBufferAttribute(i,x),c.fromBufferAttribute(i,p),a.add(u),l.add(u),c.add(u),i.setXYZ(g,a.x,a.y,a.z),i.setXYZ(x,l.x,l.y,l.z),i.setXYZ(p,c.x,c.y,c.z)}else for(let d=0,f=t.count;d<f;d+=3)s.fromBufferAttribute(t,d+0),r.fromBufferAttribute(t,d+1),o.fromBufferAttribute(t,d+2),u.subVectors(o,r),h.subVectors(s,r),u.cross(h),i.setXYZ(d+0,u.x,u.y,u.z),i.setXYZ(d+1,u.x,u.y,
u.z),i.setXYZ(d+2,u.x,u.y,u.z);this.normalizeNormals(),i.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,i=e.count;t<i;t++)Fi.fromBufferAttribute(e,t),Fi.normalize(),e.setXYZ(t,Fi.x,Fi.y,Fi.z)}toNonIndexed(){function e(a,l){let c=a.array,u=a.itemSize,h=a.normalized,d=new c.constructor(l.length*u),f=0,g=0;for(let x=0,p=l.length;x<p;x++){a.isInterleavedBufferAttribute?f=l[x]*
a.data.stride+a.offset:f=l[x]*u;for(let m=0;m<u;m++)d[g++]=c[f++]}return new ht(d,u,h)}if(this.index===null)return Ie("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new n,i=this.index.array,s=this.attributes;for(let a in s){let l=s[a],c=e(l,i);t.setAttribute(a,c)}let r=this.morphAttributes;for(let a in r){let l=[],c=r[a];for(let u=0,h=c.length;u<h;u++){let d=c[u],
f=e(d,i);l.push(f)}t.morphAttributes[a]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,
e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(e[c]=l[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let i=this.attributes;for(let l in i){let c=i[l];e.data.attributes[l]=
c.toJSON(e.data)}let s={},r=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],u=[];for(let h=0,d=c.length;h<d;h++){let f=c[h];u.push(f.toJSON(e.data))}u.length>0&&(s[l]=u,r=!0)}r&&(e.data.morphAttributes=s,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(e.
data.boundingSphere=a.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let i=e.index;i!==null&&this.setIndex(i.clone());let s=e.attributes;for(let c in s){let u=s[c];this.setAttribute(c,u.clone(t))}let r=e.morphAttributes;for(let c in r){
let u=[],h=r[c];for(let d=0,f=h.length;d<f;d++)u.push(h[d].clone(t));this.morphAttributes[c]=u}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,u=o.length;c<u;c++){let h=o[c];this.addGroup(h.start,h.count,h.materialIndex)}let a=e.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=
e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}},_r=class{constructor(e,t){this.isInterleavedBuffer=!0,this.array=e,this.stride=t,this.count=e!==void 0?e.length/t:0,this.usage=ep,this.updateRanges=[],this.version=0,this.uuid=Zi()}onUploadCallback(){}set needsUpdate(e){e===!0&&this.
version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.array=new e.array.constructor(e.array),this.count=e.count,this.stride=e.stride,this.usage=e.usage,this}copyAt(e,t,i){e*=this.stride,i*=t.stride;for(let s=0,r=this.stride;s<r;s++)this.array[e+s]=t.array[i+s];return this}set(e,t=0){
return this.array.set(e,t),this}clone(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=O0(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=this.array.slice(0).buffer);let i=new this.array.constructor(e.arrayBuffers[t]),s=new this.constructor(i,this.stride);return s.setUsage(this.usage),s}onUpload(e){return this.onUploadCallback=e,this}toJSON(e){e.arrayBuffers===void 0&&(e.arrayBuffers=
{});let t=O0(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=Array.from(new Uint32Array(this.array.slice(0).buffer)));let i={uuid:this.uuid,buffer:t,type:this.array.constructor.name,stride:this.stride};return i.usage=this.usage,i}};function O0(n){return n.buffer._uuid===void 0&&(n.buffer._uuid=Zi()),n.byteOffset===0&&n.byteLength===n.buffer.byteLength?n.buffer._uuid:n.buffer._uuid+":"+n.
byteOffset+":"+n.byteLength}var bn=new T,In=class n{constructor(e,t,i,s=!1){this.isInterleavedBufferAttribute=!0,this.name="",this.data=e,this.itemSize=t,this.offset=i,this.normalized=s,this._normalizationScale=e!==void 0?Ku(e.array):void 0}get count(){return this.data.count}get array(){return this.data.array}set needsUpdate(e){this.data.needsUpdate=e}applyMatrix4(e){for(let t=0,i=this.data.count;t<
i;t++)bn.fromBufferAttribute(this,t),bn.applyMatrix4(e),this.setXYZ(t,bn.x,bn.y,bn.z);return this}applyNormalMatrix(e){for(let t=0,i=this.count;t<i;t++)bn.fromBufferAttribute(this,t),bn.applyNormalMatrix(e),this.setXYZ(t,bn.x,bn.y,bn.z);return this}transformDirection(e){for(let t=0,i=this.count;t<i;t++)bn.fromBufferAttribute(this,t),bn.transformDirection(e),this.setXYZ(t,bn.x,bn.y,bn.z);return this}getComponent(e,t){
let i=this.array[e*this.data.stride+this.offset+t];return this.normalized&&(i=this._denormalize(i)),i}setComponent(e,t,i){return this.normalized&&(i=this._normalize(i)),this.data.array[e*this.data.stride+this.offset+t]=i,this}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset]=t,this}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.
data.array[e*this.data.stride+this.offset+1]=t,this}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+2]=t,this}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+3]=t,this}getX(e){let t=this.data.array[e*this.data.stride+this.offset];return this.normalized&&(t=this._denormalize(t)),t}getY(e){
let t=this.data.array[e*this.data.stride+this.offset+1];return this.normalized&&(t=this._denormalize(t)),t}getZ(e){let t=this.data.array[e*this.data.stride+this.offset+2];return this.normalized&&(t=this._denormalize(t)),t}getW(e){let t=this.data.array[e*this.data.stride+this.offset+3];return this.normalized&&(t=this._denormalize(t)),t}setXY(e,t,i){return e=e*this.data.stride+this.offset,this.normalized&&
(t=this._normalize(t),i=this._normalize(i)),this.data.array[e+0]=t,this.data.array[e+1]=i,this}setXYZ(e,t,i,s){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),i=this._normalize(i),s=this._normalize(s)),this.data.array[e+0]=t,this.data.array[e+1]=i,this.data.array[e+2]=s,this}setXYZW(e,t,i,s,r){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(
t),i=this._normalize(i),s=this._normalize(s),r=this._normalize(r)),this.data.array[e+0]=t,this.data.array[e+1]=i,this.data.array[e+2]=s,this.data.array[e+3]=r,this}clone(e){if(e===void 0){Ma("InterleavedBufferAttribute.clone(): Cloning an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let i=0;i<this.count;i++){let s=i*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)
t.push(this.data.array[s+r])}return new ht(new this.array.constructor(t),this.itemSize,this.normalized)}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.clone(e)),new n(e.interleavedBuffers[this.data.uuid],this.itemSize,this.offset,this.normalized)}toJSON(e){if(e===void 0){Ma("Interle\
avedBufferAttribute.toJSON(): Serializing an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let i=0;i<this.count;i++){let s=i*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[s+r])}return{itemSize:this.itemSize,type:this.array.constructor.name,array:t,normalized:this.normalized}}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers=
{}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.toJSON(e)),{isInterleavedBufferAttribute:!0,itemSize:this.itemSize,data:this.data.uuid,offset:this.offset,normalized:this.normalized}}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):sp(e,this.data.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?
Math.round(e*t):rp(e,this.data.array)}},lf=new T,vv=new T,Mv=new Ve,Vn=class{constructor(e=new T(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,i,s){return this.normal.set(e,t,i),this.constant=s,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,i){
let s=lf.subVectors(i,t).cross(vv.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(s,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){
return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,i=!0){let s=e.delta(lf),r=this.normal.dot(s);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/r;return i===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(s,o)}intersectsLine(e){
let t=this.distanceToPoint(e.start),i=this.distanceToPoint(e.end);return t<0&&i>0||i<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let i=t||Mv.getNormalMatrix(e),s=this.coplanarPoint(lf).applyMatrix4(e),r=this.normal.applyMatrix3(i).normalize();return this.
constant=-s.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},Ev=0,rn=class extends Mi{constructor(){super(),
this.isMaterial=!0,Object.defineProperty(this,"id",{value:Ev++}),this.uuid=Zi(),this.name="",this.type="Material",this.blending=Po,this.side=Hi,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=Df,this.blendDst=Uf,this.blendEquation=Nr,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Te(0,0,0),this.blendAlpha=0,this.
depthFunc=mo,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=Wy,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=Oc,this.stencilZFail=Oc,this.stencilZPass=Oc,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,
this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){
return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let i=e[t];if(i===void 0){Ie(`Material: parameter '${t}' has value of undefined.`);continue}let s=this[t];if(s===void 0){Ie(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}s&&s.isColor?s.set(i):s&&s.isVector2&&i&&i.isVector2||s&&s.isEuler&&i&&i.isEuler||s&&s.isVector3&&i&&i.isVector3?s.copy(i):this[t]=
i}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let i={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};i.uuid=this.uuid,i.type=this.type,i.blending=this.blending,i.side=this.side,i.shadowSide=this.shadowSide,i.vertexColors=this.vertexColors,i.opacity=this.opacity,i.transparent=this.transparent,i.blendSrc=this.blendSrc,i.blendDst=this.blendDst,i.
blendEquation=this.blendEquation,i.blendSrcAlpha=this.blendSrcAlpha,i.blendDstAlpha=this.blendDstAlpha,i.blendEquationAlpha=this.blendEquationAlpha,i.blendColor=this.blendColor.getHex(),i.blendAlpha=this.blendAlpha,i.depthFunc=this.depthFunc,i.depthTest=this.depthTest,i.depthWrite=this.depthWrite,i.colorWrite=this.colorWrite,i.clipIntersection=this.clipIntersection,i.clipShadows=this.clipShadows,i.
stencilWriteMask=this.stencilWriteMask,i.stencilFunc=this.stencilFunc,i.stencilRef=this.stencilRef,i.stencilFuncMask=this.stencilFuncMask,i.stencilFail=this.stencilFail,i.stencilZFail=this.stencilZFail,i.stencilZPass=this.stencilZPass,i.stencilWrite=this.stencilWrite,i.polygonOffset=this.polygonOffset,i.polygonOffsetFactor=this.polygonOffsetFactor,i.polygonOffsetUnits=this.polygonOffsetUnits,i.dithering=
this.dithering,i.alphaTest=this.alphaTest,i.alphaHash=this.alphaHash,i.alphaToCoverage=this.alphaToCoverage,i.premultipliedAlpha=this.premultipliedAlpha,i.forceSinglePass=this.forceSinglePass,i.allowOverride=this.allowOverride,i.visible=this.visible,i.toneMapped=this.toneMapped,i.name=this.name,this.color&&this.color.isColor&&(i.color=this.color.getHex()),this.roughness!==void 0&&(i.roughness=this.
roughness),this.metalness!==void 0&&(i.metalness=this.metalness),this.sheen!==void 0&&(i.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(i.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(i.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(i.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(i.emissiveIntensity=this.emissiveIntensity),
this.specular&&this.specular.isColor&&(i.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(i.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(i.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(i.shininess=this.shininess),this.clearcoat!==void 0&&(i.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(i.clearcoatRoughness=
this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(i.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(i.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(i.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(i.clearcoatRoughnessMap=
this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(i.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,i.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(i.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(i.sheenRoughnessMap=
this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(i.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(i.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(i.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(i.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(i.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),
this.iridescenceThicknessMaximum!==void 0&&(i.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(i.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(i.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(i.anisotropy=this.
anisotropy),this.anisotropyRotation!==void 0&&(i.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(i.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(i.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(i.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(i.alphaMap=this.alphaMap.toJSON(
e).uuid),this.lightMap&&this.lightMap.isTexture&&(i.lightMap=this.lightMap.toJSON(e).uuid,i.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(i.aoMap=this.aoMap.toJSON(e).uuid,i.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(i.bumpMap=this.bumpMap.toJSON(e).uuid,i.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(i.normalMap=
this.normalMap.toJSON(e).uuid,i.normalMapType=this.normalMapType,i.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(i.displacementMap=this.displacementMap.toJSON(e).uuid,i.displacementScale=this.displacementScale,i.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(i.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.
metalnessMap&&this.metalnessMap.isTexture&&(i.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(i.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(i.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(i.specularIntensityMap=this.specularIntensityMap.toJSON(
e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(i.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(i.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(i.combine=this.combine)),this.envMapRotation!==void 0&&(i.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(i.envMapIntensity=this.envMapIntensity),this.
reflectivity!==void 0&&(i.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(i.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(i.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(i.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(i.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.
thickness!==void 0&&(i.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(i.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(i.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(i.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(i.size=this.size),this.sizeAttenuation!==void 0&&(i.sizeAttenuation=
this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(i.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(i.rotation=this.rotation),this.depthPacking!==void 0&&(i.depthPacking=this.depthPacking),this.linewidth!==void 0&&(i.linewidth=this.linewidth),this.linecap!==void 0&&(i.linecap=this.linecap),this.linejoin!==void 0&&(i.linejoin=this.
linejoin),this.dashSize!==void 0&&(i.dashSize=this.dashSize),this.gapSize!==void 0&&(i.gapSize=this.gapSize),this.scale!==void 0&&(i.scale=this.scale),this.wireframe!==void 0&&(i.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(i.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(i.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(i.wireframeLinejoin=
this.wireframeLinejoin),this.flatShading!==void 0&&(i.flatShading=this.flatShading),this.fog!==void 0&&(i.fog=this.fog),Object.keys(this.userData).length>0&&(i.userData=this.userData);function s(r){let o=[];for(let a in r){let l=r[a];delete l.metadata,o.push(l)}return o}if(t){let r=s(e.textures),o=s(e.images);r.length>0&&(i.textures=r),o.length>0&&(i.images=o)}return i}fromJSON(e,t){if(e.uuid!==void 0&&
(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new Te().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.
emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&
(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=
e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==
void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&
(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=
e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(i=>new Vn().
fromJSON(i))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=
e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.
stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==
void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),
e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),
e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.
toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.
alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let i=e.normalScale;Array.isArray(i)===!1&&(i=[i,i]),this.normalScale=new be().fromArray(i)}return e.
displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=
t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==
void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&
(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||
null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new be().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&
(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){
this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,
this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,i=null;if(t!==null){let s=t.
length;i=new Array(s);for(let r=0;r!==s;++r)i[r]=t[r].clone()}return this.clippingPlanes=i,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,
this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.
version++}};var ls=new T,cf=new T,fc=new T,pc=new T,Vi=class{constructor(e=new T,t=new T(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){
return this.origin.copy(this.at(e,ls)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let i=t.dot(this.direction);return i<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,i)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=ls.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(ls.copy(
this.origin).addScaledVector(this.direction,t),ls.distanceToSquared(e))}distanceSqToSegment(e,t,i,s){cf.copy(e).add(t).multiplyScalar(.5),fc.copy(t).sub(e).normalize(),pc.copy(this.origin).sub(cf);let r=e.distanceTo(t)*.5,o=-this.direction.dot(fc),a=pc.dot(this.direction),l=-pc.dot(fc),c=pc.lengthSq(),u=Math.abs(1-o*o),h,d,f,g;if(u>0)if(h=o*l-a,d=o*a-l,g=r*u,h>=0)if(d>=-g)if(d<=g){let x=1/u;h*=x,d*=
x,f=h*(h+o*d+2*a)+d*(o*h+d+2*l)+c}else d=r,h=Math.max(0,-(o*d+a)),f=-h*h+d*(d+2*l)+c;else d=-r,h=Math.max(0,-(o*d+a)),f=-h*h+d*(d+2*l)+c;else d<=-g?(h=Math.max(0,-(-o*r+a)),d=h>0?-r:Math.min(Math.max(-r,-l),r),f=-h*h+d*(d+2*l)+c):d<=g?(h=0,d=Math.min(Math.max(-r,-l),r),f=d*(d+2*l)+c):(h=Math.max(0,-(o*r+a)),d=h>0?r:Math.min(Math.max(-r,-l),r),f=-h*h+d*(d+2*l)+c);else d=o>0?-r:r,h=Math.max(0,-(o*d+
a)),f=-h*h+d*(d+2*l)+c;return i&&i.copy(this.origin).addScaledVector(this.direction,h),s&&s.copy(cf).addScaledVector(fc,d),f}intersectSphere(e,t){if(e.radius<0)return null;ls.subVectors(e.center,this.origin);let i=ls.dot(this.direction),s=ls.dot(ls)-i*i,r=e.radius*e.radius;if(s>r)return null;let o=Math.sqrt(r-s),a=i-o,l=i+o;return l<0?null:a<0?this.at(l,t):this.at(a,t)}intersectsSphere(e){return e.
radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let i=-(this.origin.dot(e.normal)+e.constant)/t;return i>=0?i:null}intersectPlane(e,t){let i=this.distanceToPlane(e);return i===null?null:this.at(i,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.
dot(this.direction)*t<0}intersectBox(e,t){let i,s,r,o,a,l,c=1/this.direction.x,u=1/this.direction.y,h=1/this.direction.z,d=this.origin;return c>=0?(i=(e.min.x-d.x)*c,s=(e.max.x-d.x)*c):(i=(e.max.x-d.x)*c,s=(e.min.x-d.x)*c),u>=0?(r=(e.min.y-d.y)*u,o=(e.max.y-d.y)*u):(r=(e.max.y-d.y)*u,o=(e.min.y-d.y)*u),i>o||r>s||((r>i||isNaN(i))&&(i=r),(o<s||isNaN(s))&&(s=o),h>=0?(a=(e.min.z-d.z)*h,l=(e.max.z-d.z)*
h):(a=(e.max.z-d.z)*h,l=(e.min.z-d.z)*h),i>l||a>s)||((a>i||i!==i)&&(i=a),(l<s||s!==s)&&(s=l),s<0)?null:this.at(i>=0?i:s,t)}intersectsBox(e){return this.intersectBox(e,ls)!==null}intersectTriangle(e,t,i,s,r){let o=this.origin,a=this.direction,l=a.x,c=a.y,u=a.z,h=e.x-o.x,d=e.y-o.y,f=e.z-o.z,g=t.x-o.x,x=t.y-o.y,p=t.z-o.z,m=i.x-o.x,_=i.y-o.y,A=i.z-o.z,S=Math.abs(l),w=Math.abs(c),M=Math.abs(u),y,E,C,I,
D,O,U,B,H,Z,k,J;if(S>=w&&S>=M?(C=l,O=h,H=g,J=m,l>=0?(y=c,E=u,I=d,D=f,U=x,B=p,Z=_,k=A):(y=u,E=c,I=f,D=d,U=p,B=x,Z=A,k=_)):w>=M?(C=c,O=d,H=x,J=_,c>=0?(y=u,E=l,I=f,D=h,U=p,B=g,Z=A,k=m):(y=l,E=u,I=h,D=f,U=g,B=p,Z=m,k=A)):(C=u,O=f,H=p,J=A,u>=0?(y=l,E=c,I=h,D=d,U=g,B=x,Z=m,k=_):(y=c,E=l,I=d,D=h,U=x,B=g,Z=_,k=m)),C===0)return null;let X=y/C,ee=E/C,pe=1/C,Se=I-X*O,Je=D-ee*O,Q=U-X*H,ye=B-ee*H,Me=Z-X*J,Pe=k-
ee*J,xe=Me*ye-Pe*Q,ze=Se*Pe-Je*Me,Bt=Q*Je-ye*Se;if(s){if(xe<0||ze<0||Bt<0)return null}else if((xe<0||ze<0||Bt<0)&&(xe>0||ze>0||Bt>0))return null;let De=xe+ze+Bt;if(De===0)return null;let ut=pe*(xe*O+ze*H+Bt*J);return(De>0?ut<0:ut>0)?null:this.at(ut/De,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.
equals(this.direction)}clone(){return new this.constructor().copy(this)}},zn=class extends rn{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Te(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new jt,this.combine=cu,
this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,
this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},B0=new Ce,fr=new Vi,mc=new Nt,G0=new T,
gc=new T,yc=new T,xc=new T,V0=new T,k0=new T,z0=new T,_c=new be,bc=new be,Sc=new be,uf=new je,vc=new je,H0=new T,Mc=new T,ae=class extends ft{constructor(e=new it,t=new zn){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==
void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,
i=Object.keys(t);if(i.length>0){let s=t[i[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,i){let s=this.geometry,r=s.attributes[e],o=s.morphAttributes[e],
a=s.morphTargetsRelative;i.fromBufferAttribute(r,t);let l=this.morphTargetInfluences;if(o&&l){vc.setScalar(0);for(let c=0,u=o.length;c<u;c++){let h=l[c];h!==0&&(uf.fromBufferAttribute(o[c],t),a?vc.addScaledVector(uf,h):vc.addScaledVector(uf.sub(i),h))}i.add(vc)}return i}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let i=this.geometry,s=this.material,r=this.matrixWorld;s!==void 0&&
(i.boundingSphere===null&&i.computeBoundingSphere(),mc.copy(i.boundingSphere),mc.applyMatrix4(r),fr.copy(e.ray).recast(e.near),!(mc.containsPoint(fr.origin)===!1&&(fr.intersectSphere(mc,G0)===null||fr.origin.distanceToSquared(G0)>(e.far-e.near)**2))&&(B0.copy(r).invert(),fr.copy(e.ray).applyMatrix4(B0),!(i.boundingBox!==null&&fr.intersectsBox(i.boundingBox)===!1)&&this._computeIntersections(e,t,fr)))}_computeIntersections(e,t,i){
let s,r=this.geometry,o=this.material,a=r.index,l=r.attributes.position,c=r.attributes.uv,u=r.attributes.uv1,h=r.attributes.normal,d=r.groups,f=r.drawRange;if(a!==null)if(Array.isArray(o))for(let g=0,x=d.length;g<x;g++){let p=d[g],m=o[p.materialIndex],_=Math.max(p.start,f.start),A=Math.min(a.count,Math.min(p.start+p.count,f.start+f.count));for(let S=_,w=A;S<w;S+=3){let M=a.getX(S),y=a.getX(S+1),E=a.
getX(S+2);s=Ec(this,m,e,i,c,u,h,M,y,E),s&&(s.faceIndex=Math.floor(S/3),s.face.materialIndex=p.materialIndex,t.push(s))}}else{let g=Math.max(0,f.start),x=Math.min(a.count,f.start+f.count);for(let p=g,m=x;p<m;p+=3){let _=a.getX(p),A=a.getX(p+1),S=a.getX(p+2);s=Ec(this,o,e,i,c,u,h,_,A,S),s&&(s.faceIndex=Math.floor(p/3),t.push(s))}}else if(l!==void 0)if(Array.isArray(o))for(let g=0,x=d.length;g<x;g++){
let p=d[g],m=o[p.materialIndex],_=Math.max(p.start,f.start),A=Math.min(l.count,Math.min(p.start+p.count,f.start+f.count));for(let S=_,w=A;S<w;S+=3){let M=S,y=S+1,E=S+2;s=Ec(this,m,e,i,c,u,h,M,y,E),s&&(s.faceIndex=Math.floor(S/3),s.face.materialIndex=p.materialIndex,t.push(s))}}else{let g=Math.max(0,f.start),x=Math.min(l.count,f.start+f.count);for(let p=g,m=x;p<m;p+=3){let _=p,A=p+1,S=p+2;s=Ec(this,
o,e,i,c,u,h,_,A,S),s&&(s.faceIndex=Math.floor(p/3),t.push(s))}}}};function Av(n,e,t,i,s,r,o,a){let l;if(e.side===Mn?l=i.intersectTriangle(o,r,s,!0,a):l=i.intersectTriangle(s,r,o,e.side===Hi,a),l===null)return null;Mc.copy(a),Mc.applyMatrix4(n.matrixWorld);let c=t.ray.origin.distanceTo(Mc);return c<t.near||c>t.far?null:{distance:c,point:Mc.clone(),object:n}}function Ec(n,e,t,i,s,r,o,a,l,c){n.getVertexAttribute(
"position",a,gc),n.getVertexAttribute("position",l,yc),n.getVertexAttribute("position",c,xc);let u=Av(n,e,t,i,gc,yc,xc,H0);if(u){let h=new T;xr.getBarycoord(H0,gc,yc,xc,h),s&&(n.getVertexAttribute("uv",a,_c),n.getVertexAttribute("uv",l,bc),n.getVertexAttribute("uv",c,Sc),u.uv=new be().addScaledVector(_c,h.x).addScaledVector(bc,h.y).addScaledVector(Sc,h.z)),r&&(n.getVertexAttribute("uv1",a,_c),n.getVertexAttribute(
"uv1",l,bc),n.getVertexAttribute("uv1",c,Sc),u.uv1=new be().addScaledVector(_c,h.x).addScaledVector(bc,h.y).addScaledVector(Sc,h.z)),o&&(n.getVertexAttribute("normal",a,V0),n.getVertexAttribute("normal",l,k0),n.getVertexAttribute("normal",c,z0),u.normal=new T().addScaledVector(V0,h.x).addScaledVector(k0,h.y).addScaledVector(z0,h.z),u.normal.dot(i.direction)>0&&u.normal.multiplyScalar(-1));let d={a,
b:l,c,normal:new T,materialIndex:0};xr.getNormal(gc,yc,xc,d.normal),u.face=d,u.barycoord=h}return u}var pa=new je,W0=new je,X0=new je,Y0=new je,ma=new je,Ac=new T,hf=new Nt,Z0=new Ce,df=new Vi,wa=class extends ae{constructor(e,t){super(e,t),this.isSkinnedMesh=!0,this.type="SkinnedMesh",this.bindMode=yf,this.bindMatrix=new Ce,this.bindMatrixInverse=new Ce,this.boundingBox=null,this.boundingSphere=null}computeBoundingBox(){
let e=this.geometry;this.boundingBox===null&&(this.boundingBox=new dt),this.boundingBox.makeEmpty();let t=e.getAttribute("position");for(let i=0;i<t.count;i++)this.getVertexPosition(i,Ac),this.boundingBox.expandByPoint(Ac)}computeBoundingSphere(){let e=this.geometry;this.boundingSphere===null&&(this.boundingSphere=new Nt),this.boundingSphere.makeEmpty();let t=e.getAttribute("position");for(let i=0;i<
t.count;i++)this.getVertexPosition(i,Ac),this.boundingSphere.expandByPoint(Ac)}copy(e,t){return super.copy(e,t),this.bindMode=e.bindMode,this.bindMatrix.copy(e.bindMatrix),this.bindMatrixInverse.copy(e.bindMatrixInverse),this.skeleton=e.skeleton,this.boundingBox=e.boundingBox!==null?e.boundingBox.clone():null,this.boundingSphere=e.boundingSphere!==null?e.boundingSphere.clone():null,this}raycast(e,t){
let i=this.material,s=this.matrixWorld;i!==void 0&&(this.boundingSphere===null&&this.computeBoundingSphere(),hf.copy(this.boundingSphere),hf.applyMatrix4(s),e.ray.intersectsSphere(hf)!==!1&&(Z0.copy(s).invert(),df.copy(e.ray).applyMatrix4(Z0),!(this.boundingBox!==null&&df.intersectsBox(this.boundingBox)===!1)&&this._computeIntersections(e,t,df)))}getVertexAttribute(e,t,i){return super.getVertexAttribute(
e,t,i),e==="position"?this.applyBoneTransform(t,i):(e==="normal"||e==="tangent")&&(ma.set(i.x,i.y,i.z,0),this.applyBoneTransform(t,ma),i.x=ma.x,i.y=ma.y,i.z=ma.z),i}bind(e,t){this.skeleton=e,t===void 0&&(this.updateMatrixWorld(!0),this.skeleton.calculateInverses(),t=this.matrixWorld),this.bindMatrix.copy(t),this.bindMatrixInverse.copy(t).invert()}pose(){this.skeleton.pose()}normalizeSkinWeights(){
let e=new je,t=this.geometry.attributes.skinWeight;for(let i=0,s=t.count;i<s;i++){e.fromBufferAttribute(t,i);let r=1/e.manhattanLength();r!==1/0?e.multiplyScalar(r):e.set(1,0,0,0),t.setXYZW(i,e.x,e.y,e.z,e.w)}}updateMatrixWorld(e){super.updateMatrixWorld(e),this.bindMode===yf?this.bindMatrixInverse.copy(this.matrixWorld).invert():this.bindMode===Vy?this.bindMatrixInverse.copy(this.bindMatrix).invert():
Ie("SkinnedMesh: Unrecognized bindMode: "+this.bindMode)}applyBoneTransform(e,t){let i=this.skeleton,s=this.geometry;W0.fromBufferAttribute(s.attributes.skinIndex,e),X0.fromBufferAttribute(s.attributes.skinWeight,e),t.isVector4?(pa.copy(t),t.set(0,0,0,0)):(pa.set(t.x,t.y,t.z,1),t.set(0,0,0)),pa.applyMatrix4(this.bindMatrix);for(let r=0;r<4;r++){let o=X0.getComponent(r);if(o!==0){let a=W0.getComponent(
r);Y0.copy(pa).applyMatrix4(i.boneInverses[a]).applyMatrix4(i.bones[a].matrixWorld),t.addScaledVector(Y0,o)}}return t.isVector4&&(t.w=pa.w),t.applyMatrix4(this.bindMatrixInverse)}},Ao=class extends ft{constructor(){super(),this.isBone=!0,this.type="Bone"}},wo=class extends qt{constructor(e=null,t=1,i=1,s,r,o,a,l,c=bt,u=bt,h,d){super(null,o,a,l,c,u,s,r,h,d),this.isDataTexture=!0,this.image={data:e,
width:t,height:i},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}},K0=new Ce,wv=new Ce,Ta=class n{constructor(e=[],t=[]){this.uuid=Zi(),this.bones=e.slice(0),this.boneInverses=t,this.boneMatrices=null,this.previousBoneMatrices=null,this.boneTexture=null,this.previousBoneTexture=null,this.init()}init(){let e=this.bones,t=this.boneInverses;if(this.boneMatrices=new Float32Array(e.length*
16),t.length===0)this.calculateInverses();else if(e.length!==t.length){Ie("Skeleton: Number of inverse bone matrices does not match amount of bones."),this.boneInverses=[];for(let i=0,s=this.bones.length;i<s;i++)this.boneInverses.push(new Ce)}}calculateInverses(){this.boneInverses.length=0;for(let e=0,t=this.bones.length;e<t;e++){let i=new Ce;this.bones[e]&&i.copy(this.bones[e].matrixWorld).invert(),
this.boneInverses.push(i)}}pose(){for(let e=0,t=this.bones.length;e<t;e++){let i=this.bones[e];i&&i.matrixWorld.copy(this.boneInverses[e]).invert()}for(let e=0,t=this.bones.length;e<t;e++){let i=this.bones[e];i&&(i.parent&&i.parent.isBone?(i.matrix.copy(i.parent.matrixWorld).invert(),i.matrix.multiply(i.matrixWorld)):i.matrix.copy(i.matrixWorld),i.matrix.decompose(i.position,i.quaternion,i.scale))}}update(){
let e=this.bones,t=this.boneInverses,i=this.boneMatrices,s=this.boneTexture;for(let r=0,o=e.length;r<o;r++){let a=e[r]?e[r].matrixWorld:wv;K0.multiplyMatrices(a,t[r]),K0.toArray(i,r*16)}s!==null&&(s.needsUpdate=!0)}clone(){return new n(this.bones,this.boneInverses)}computeBoneTexture(){let e=Math.sqrt(this.bones.length*4);e=Math.ceil(e/4)*4,e=Math.max(e,4);let t=new Float32Array(e*e*4);t.set(this.
boneMatrices);let i=new wo(t,e,e,ri,En);return i.needsUpdate=!0,this.boneMatrices=t,this.boneTexture=i,this}getBoneByName(e){for(let t=0,i=this.bones.length;t<i;t++){let s=this.bones[t];if(s.name===e)return s}}dispose(){this.boneTexture!==null&&(this.boneTexture.dispose(),this.boneTexture=null),this.previousBoneTexture!==null&&(this.previousBoneTexture.dispose(),this.previousBoneTexture=null)}fromJSON(e,t){
this.uuid=e.uuid;for(let i=0,s=e.bones.length;i<s;i++){let r=e.bones[i],o=t[r];o===void 0&&(Ie("Skeleton: No bone found with UUID:",r),o=new Ao),this.bones.push(o),this.boneInverses.push(new Ce().fromArray(e.boneInverses[i]))}return this.init(),this}toJSON(){let e={metadata:{version:4.7,type:"Skeleton",generator:"Skeleton.toJSON"},bones:[],boneInverses:[]};e.uuid=this.uuid;let t=this.bones,i=this.
boneInverses;for(let s=0,r=t.length;s<r;s++){let o=t[s];e.bones.push(o.uuid);let a=i[s];e.boneInverses.push(a.toArray())}return e}},Ei=class extends ht{constructor(e,t,i,s=1){super(e,t,i),this.isInstancedBufferAttribute=!0,this.meshPerAttribute=s}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}toJSON(){let e=super.toJSON();return e.meshPerAttribute=this.meshPerAttribute,
e.isInstancedBufferAttribute=!0,e}},ao=new Ce,J0=new Ce,wc=[],q0=new dt,Tv=new Ce,ga=new ae,ya=new Nt,ki=class extends ae{constructor(e,t,i){super(e,t),this.isInstancedMesh=!0,this.instanceMatrix=new Ei(new Float32Array(i*16),16),this.instanceColor=null,this.morphTexture=null,this.previousMorphTexture=null,this.count=i,this.boundingBox=null,this.boundingSphere=null;for(let s=0;s<i;s++)this.setMatrixAt(
s,Tv)}computeBoundingBox(){let e=this.geometry,t=this.count;this.boundingBox===null&&(this.boundingBox=new dt),e.boundingBox===null&&e.computeBoundingBox(),this.boundingBox.makeEmpty();for(let i=0;i<t;i++)this.getMatrixAt(i,ao),q0.copy(e.boundingBox).applyMatrix4(ao),this.boundingBox.union(q0)}computeBoundingSphere(){let e=this.geometry,t=this.count;this.boundingSphere===null&&(this.boundingSphere=
new Nt),e.boundingSphere===null&&e.computeBoundingSphere(),this.boundingSphere.makeEmpty();for(let i=0;i<t;i++)this.getMatrixAt(i,ao),ya.copy(e.boundingSphere).applyMatrix4(ao),this.boundingSphere.union(ya)}copy(e,t){return super.copy(e,t),this.instanceMatrix.copy(e.instanceMatrix),this.morphTexture=e.morphTexture!==null?e.morphTexture.clone():null,this.instanceColor=e.instanceColor!==null?e.instanceColor.
clone():null,this.count=e.count,this.boundingBox=e.boundingBox!==null?e.boundingBox.clone():null,this.boundingSphere=e.boundingSphere!==null?e.boundingSphere.clone():null,this}getColorAt(e,t){return this.instanceColor===null?t.setRGB(1,1,1):t.fromArray(this.instanceColor.array,e*3)}getMatrixAt(e,t){return t.fromArray(this.instanceMatrix.array,e*16)}getMorphAt(e,t){let i=t.morphTargetInfluences,s=this.
morphTexture.source.data.data,r=i.length+1,o=e*r+1;for(let a=0;a<i.length;a++)i[a]=s[o+a]}raycast(e,t){let i=this.matrixWorld,s=this.count;if(ga.geometry=this.geometry,ga.material=this.material,ga.material!==void 0&&(this.boundingSphere===null&&this.computeBoundingSphere(),ya.copy(this.boundingSphere),ya.applyMatrix4(i),e.ray.intersectsSphere(ya)!==!1))for(let r=0;r<s;r++){this.getMatrixAt(r,ao),J0.
multiplyMatrices(i,ao),ga.matrixWorld=J0,ga.raycast(e,wc);for(let o=0,a=wc.length;o<a;o++){let l=wc[o];l.instanceId=r,l.object=this,t.push(l)}wc.length=0}}setColorAt(e,t){return this.instanceColor===null&&(this.instanceColor=new Ei(new Float32Array(this.instanceMatrix.count*3).fill(1),3)),t.toArray(this.instanceColor.array,e*3),this}setMatrixAt(e,t){return t.toArray(this.instanceMatrix.array,e*16),
this}setMorphAt(e,t){let i=t.morphTargetInfluences,s=i.length+1;this.morphTexture===null&&(this.morphTexture=new wo(new Float32Array(s*this.count),s,this.count,pu,En));let r=this.morphTexture.source.data.data,o=0;for(let c=0;c<i.length;c++)o+=i[c];let a=this.geometry.morphTargetsRelative?1:1-o,l=s*e;return r[l]=a,r.set(i,l+1),this}updateMorphTargets(){}dispose(){super.dispose(),this.instanceMatrix.
dispose(),this.instanceColor!==null&&this.instanceColor.dispose(),this.morphTexture!==null&&(this.morphTexture.dispose(),this.morphTexture=null),this.previousMorphTexture!==null&&(this.previousMorphTexture.dispose(),this.previousMorphTexture=null)}},pr=new Nt,Rv=new be(.5,.5),Tc=new T,Ds=class{constructor(e=new Vn,t=new Vn,i=new Vn,s=new Vn,r=new Vn,o=new Vn){this.planes=[e,t,i,s,r,o]}set(e,t,i,s,r,o){
let a=this.planes;return a[0].copy(e),a[1].copy(t),a[2].copy(i),a[3].copy(s),a[4].copy(r),a[5].copy(o),this}copy(e){let t=this.planes;for(let i=0;i<6;i++)t[i].copy(e.planes[i]);return this}setFromProjectionMatrix(e,t=ei,i=!1){let s=this.planes,r=e.elements,o=r[0],a=r[1],l=r[2],c=r[3],u=r[4],h=r[5],d=r[6],f=r[7],g=r[8],x=r[9],p=r[10],m=r[11],_=r[12],A=r[13],S=r[14],w=r[15];if(s[0].setComponents(c-o,
f-u,m-g,w-_).normalize(),s[1].setComponents(c+o,f+u,m+g,w+_).normalize(),s[2].setComponents(c+a,f+h,m+x,w+A).normalize(),s[3].setComponents(c-a,f-h,m-x,w-A).normalize(),i)s[4].setComponents(l,d,p,S).normalize(),s[5].setComponents(c-l,f-d,m-p,w-S).normalize();else if(s[4].setComponents(c-l,f-d,m-p,w-S).normalize(),t===ei)s[5].setComponents(c+l,f+d,m+p,w+S).normalize();else if(t===yo)s[5].setComponents(
l,d,p,S).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),pr.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),pr.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}
return this.intersectsSphere(pr)}intersectsSprite(e){pr.center.set(0,0,0);let t=Rv.distanceTo(e.center);return pr.radius=.7071067811865476+t,pr.applyMatrix4(e.matrixWorld),this.intersectsSphere(pr)}intersectsSphere(e){let t=this.planes,i=e.center,s=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(i)<s)return!1;return!0}intersectsBox(e){let t=this.planes;for(let i=0;i<6;i++){let s=t[i];if(Tc.x=
s.normal.x>0?e.max.x:e.min.x,Tc.y=s.normal.y>0?e.max.y:e.min.y,Tc.z=s.normal.z>0?e.max.z:e.min.z,s.distanceToPoint(Tc)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let i=0;i<6;i++)if(t[i].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},j0=new Ce,Kc=class n{constructor(){this.coordinateSystem=ei,this._frustums=[],this._count=0}setFromArrayCamera(e){
let t=e.cameras,i=this._frustums;for(let s=0;s<t.length;s++){let r=t[s];j0.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),i[s]===void 0&&(i[s]=new Ds),i[s].setFromProjectionMatrix(j0,r.coordinateSystem,r.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsObject(e))
return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;
for(let i=0;i<this._count;i++)if(t[i].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,i=e._frustums;for(let s=0;s<e._count;s++)t[s]===void 0&&(t[s]=new Ds),t[s].copy(i[s]);return this._count=e._count,this}clone(){return new n().copy(this)}};var ni=class extends rn{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new Te(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},
Jc=new T,qc=new T,Q0=new Ce,xa=new Vi,Rc=new Nt,ff=new T,$0=new T,mn=class extends ft{constructor(e=new it,t=new ni){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.
slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,i=[0];for(let s=1,r=t.count;s<r;s++)
Jc.fromBufferAttribute(t,s-1),qc.fromBufferAttribute(t,s),i[s]=i[s-1],i[s]+=Jc.distanceTo(qc);e.setAttribute("lineDistance",new He(i,1))}else Ie("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let i=this.geometry,s=this.matrixWorld,r=e.params.Line.threshold,o=i.drawRange;if(i.boundingSphere===
null&&i.computeBoundingSphere(),Rc.copy(i.boundingSphere),Rc.applyMatrix4(s),Rc.radius+=r,e.ray.intersectsSphere(Rc)===!1)return;Q0.copy(s).invert(),xa.copy(e.ray).applyMatrix4(Q0);let a=r/s.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,u=i.index,d=i.attributes.position;if(u!==null){let f=Math.max(0,o.start),g=Math.min(u.count,o.start+o.count);for(let x=f,p=g-1;x<p;x+=c){let m=u.getX(x),_=u.
getX(x+1),A=Ic(this,e,xa,l,m,_,x);A&&t.push(A)}if(this.isLineLoop){let x=u.getX(g-1),p=u.getX(f),m=Ic(this,e,xa,l,x,p,g-1);m&&t.push(m)}}else{let f=Math.max(0,o.start),g=Math.min(d.count,o.start+o.count);for(let x=f,p=g-1;x<p;x+=c){let m=Ic(this,e,xa,l,x,x+1,x);m&&t.push(m)}if(this.isLineLoop){let x=Ic(this,e,xa,l,g-1,f,g-1);x&&t.push(x)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,i=Object.
keys(t);if(i.length>0){let s=t[i[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}};function Ic(n,e,t,i,s,r,o){let a=n.geometry.attributes.position;if(Jc.fromBufferAttribute(a,s),qc.fromBufferAttribute(a,r),t.distanceSqToSegment(Jc,qc,ff,$0)>
i)return;ff.applyMatrix4(n.matrixWorld);let c=e.ray.origin.distanceTo(ff);if(!(c<e.near||c>e.far))return{distance:c,point:$0.clone().applyMatrix4(n.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:n}}var ey=new T,ty=new T,br=class extends mn{constructor(e,t){super(e,t),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.
attributes.position,i=[];for(let s=0,r=t.count;s<r;s+=2)ey.fromBufferAttribute(t,s),ty.fromBufferAttribute(t,s+1),i[s]=s===0?0:i[s-1],i[s+1]=i[s]+ey.distanceTo(ty);e.setAttribute("lineDistance",new He(i,1))}else Ie("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}},Ra=class extends mn{constructor(e,t){super(e,t),this.isLineLoop=!0,this.
type="LineLoop"}},To=class extends rn{constructor(e){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new Te(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.alphaMap=e.alphaMap,this.size=e.size,this.sizeAttenuation=e.sizeAttenuation,this.fog=e.
fog,this}},ny=new Ce,vf=new Vi,Cc=new Nt,Nc=new T,Sr=class extends ft{constructor(e=new it,t=new To){super(),this.isPoints=!0,this.type="Points",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.
morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let i=this.geometry,s=this.matrixWorld,r=e.params.Points.threshold,o=i.
drawRange;if(i.boundingSphere===null&&i.computeBoundingSphere(),Cc.copy(i.boundingSphere),Cc.applyMatrix4(s),Cc.radius+=r,e.ray.intersectsSphere(Cc)===!1)return;ny.copy(s).invert(),vf.copy(e.ray).applyMatrix4(ny);let a=r/s.getMaxScaleOnAxis(),l=a*a,c=i.index,h=i.attributes.position;if(c!==null){let d=Math.max(0,o.start),f=Math.min(c.count,o.start+o.count);for(let g=d,x=f;g<x;g++){let p=c.getX(g);Nc.
fromBufferAttribute(h,p),iy(Nc,p,l,s,e,t,this)}}else{let d=Math.max(0,o.start),f=Math.min(h.count,o.start+o.count);for(let g=d,x=f;g<x;g++)Nc.fromBufferAttribute(h,g),iy(Nc,g,l,s,e,t,this)}}updateMorphTargets(){let t=this.geometry.morphAttributes,i=Object.keys(t);if(i.length>0){let s=t[i[0]];if(s!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,o=s.length;r<o;r++){
let a=s[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=r}}}}};function iy(n,e,t,i,s,r,o){let a=vf.distanceSqToPoint(n);if(a<t){let l=new T;vf.closestPointToPoint(n,l),l.applyMatrix4(i);let c=s.ray.origin.distanceTo(l);if(c<s.near||c>s.far)return;r.push({distance:c,distanceToRay:Math.sqrt(a),point:l,index:e,face:null,faceIndex:null,barycoord:null,object:o})}}var Ia=class extends qt{constructor(e=[],t=xs,i,s,r,o,a,l,c,u){super(e,t,i,s,r,o,a,l,c,u),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var hs=class extends qt{constructor(e,t,i=Ai,s,r,o,a=bt,l=bt,c,u=Gi,h=1){if(u!==Gi&&u!==Yi)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:e,height:t,depth:h};super(d,s,r,o,a,l,u,i,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new bo(Object.assign(
{},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},Ca=class extends hs{constructor(e,t=Ai,i=xs,s,r,o=bt,a=bt,l,c=Gi){let u={width:e,height:e,depth:1},h=[u,u,u,u,u,u];super(e,e,t,i,s,r,o,a,l,c),this.image=h,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},
Na=class extends qt{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},Rt=class n extends it{constructor(e=1,t=1,i=1,s=1,r=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:i,widthSegments:s,heightSegments:r,depthSegments:o};let a=this;s=Math.floor(s),r=Math.floor(r),o=Math.floor(
o);let l=[],c=[],u=[],h=[],d=0,f=0;g("z","y","x",-1,-1,i,t,e,o,r,0),g("z","y","x",1,-1,i,t,-e,o,r,1),g("x","z","y",1,1,e,i,t,s,o,2),g("x","z","y",1,-1,e,i,-t,s,o,3),g("x","y","z",1,-1,e,t,i,s,r,4),g("x","y","z",-1,-1,e,t,-i,s,r,5),this.setIndex(l),this.setAttribute("position",new He(c,3)),this.setAttribute("normal",new He(u,3)),this.setAttribute("uv",new He(h,2));function g(x,p,m,_,A,S,w,M,y,E,C){
let I=S/y,D=w/E,O=S/2,U=w/2,B=M/2,H=y+1,Z=E+1,k=0,J=0,X=new T;for(let ee=0;ee<Z;ee++){let pe=ee*D-U;for(let Se=0;Se<H;Se++){let Je=Se*I-O;X[x]=Je*_,X[p]=pe*A,X[m]=B,c.push(X.x,X.y,X.z),X[x]=0,X[p]=0,X[m]=M>0?1:-1,u.push(X.x,X.y,X.z),h.push(Se/y),h.push(1-ee/E),k+=1}}for(let ee=0;ee<E;ee++)for(let pe=0;pe<y;pe++){let Se=d+pe+H*ee,Je=d+pe+H*(ee+1),Q=d+(pe+1)+H*(ee+1),ye=d+(pe+1)+H*ee;l.push(Se,Je,ye),
l.push(Je,Q,ye),J+=6}a.addGroup(f,J,C),f+=J,d+=k}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}},Pa=class n extends it{constructor(e=1,t=1,i=4,s=8,r=1){super(),this.type="CapsuleGeometry",this.parameters={radius:e,height:t,capSegments:i,radialSegments:s,heightSegments:r},
t=Math.max(0,t),i=Math.max(1,Math.floor(i)),s=Math.max(3,Math.floor(s)),r=Math.max(1,Math.floor(r));let o=[],a=[],l=[],c=[],u=t/2,h=Math.PI/2*e,d=t,f=2*h+d,g=i*2+r,x=s+1,p=new T,m=new T;for(let _=0;_<=g;_++){let A=0,S=0,w=0,M=0;if(_<=i){let C=_/i,I=C*Math.PI/2;S=-u-e*Math.cos(I),w=e*Math.sin(I),M=-e*Math.cos(I),A=C*h}else if(_<=i+r){let C=(_-i)/r;S=-u+C*t,w=e,M=0,A=h+C*d}else{let C=(_-i-r)/i,I=C*Math.
PI/2;S=u+e*Math.sin(I),w=e*Math.cos(I),M=e*Math.sin(I),A=h+d+C*h}let y=Math.max(0,Math.min(1,A/f)),E=0;_===0?E=-.5/s:_===g&&(E=.5/s);for(let C=0;C<=s;C++){let I=C/s,D=I*Math.PI*2,O=Math.sin(D),U=Math.cos(D);m.x=-w*U,m.y=S,m.z=w*O,a.push(m.x,m.y,m.z),p.set(-w*U,M,w*O),p.normalize(),l.push(p.x,p.y,p.z),c.push(I+E,y)}if(_>0){let C=(_-1)*x;for(let I=0;I<s;I++){let D=C+I,O=C+I+1,U=_*x+I,B=_*x+I+1;o.push(
D,O,U),o.push(O,B,U)}}}this.setIndex(o),this.setAttribute("position",new He(a,3)),this.setAttribute("normal",new He(l,3)),this.setAttribute("uv",new He(c,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.radius,e.height,e.capSegments,e.radialSegments,e.heightSegments)}};var kt=class n extends it{constructor(e=1,t=1,i=1,s=32,r=1,o=!1,a=0,l=Math.PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:e,radiusBottom:t,height:i,radialSegments:s,heightSegments:r,openEnded:o,thetaStart:a,thetaLength:l};let c=this;s=Math.floor(s),r=Math.floor(r);let u=[],h=[],d=[],f=[],g=0,x=[],p=i/2,m=0;_(),o===!1&&(e>0&&A(!0),t>0&&A(!1)),this.setIndex(u),this.setAttribute(
"position",new He(h,3)),this.setAttribute("normal",new He(d,3)),this.setAttribute("uv",new He(f,2));function _(){let S=new T,w=new T,M=0,y=(t-e)/i;for(let E=0;E<=r;E++){let C=[],I=E/r,D=I*(t-e)+e;for(let O=0;O<=s;O++){let U=O/s,B=U*l+a,H=Math.sin(B),Z=Math.cos(B);w.x=D*H,w.y=-I*i+p,w.z=D*Z,h.push(w.x,w.y,w.z),S.set(H,y,Z).normalize(),d.push(S.x,S.y,S.z),f.push(U,1-I),C.push(g++)}x.push(C)}for(let E=0;E<
s;E++)for(let C=0;C<r;C++){let I=x[C][E],D=x[C+1][E],O=x[C+1][E+1],U=x[C][E+1];(e>0||C!==0)&&(u.push(I,D,U),M+=3),(t>0||C!==r-1)&&(u.push(D,O,U),M+=3)}c.addGroup(m,M,0),m+=M}function A(S){let w=g,M=new be,y=new T,E=0,C=S===!0?e:t,I=S===!0?1:-1;for(let O=1;O<=s;O++)h.push(0,p*I,0),d.push(0,I,0),f.push(.5,.5),g++;let D=g;for(let O=0;O<=s;O++){let B=O/s*l+a,H=Math.cos(B),Z=Math.sin(B);y.x=C*Z,y.y=p*I,
y.z=C*H,h.push(y.x,y.y,y.z),d.push(0,I,0),M.x=H*.5+.5,M.y=Z*.5*I+.5,f.push(M.x,M.y),g++}for(let O=0;O<s;O++){let U=w+O,B=D+O;S===!0?u.push(B,B+1,U):u.push(B+1,B,U),E+=3}c.addGroup(m,E,S===!0?1:2),m+=E}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.radiusTop,e.radiusBottom,e.height,e.radialSegments,e.heightSegments,e.openEnded,e.thetaStart,
e.thetaLength)}};var jc=class n extends it{constructor(e=[],t=[],i=1,s=0){super(),this.type="PolyhedronGeometry",this.parameters={vertices:e,indices:t,radius:i,detail:s};let r=[],o=[];a(s),c(i),u(),this.setAttribute("position",new He(r,3)),this.setAttribute("normal",new He(r.slice(),3)),this.setAttribute("uv",new He(o,2)),s===0?this.computeVertexNormals():this.normalizeNormals();function a(_){let A=new T,S=new T,w=new T;
for(let M=0;M<t.length;M+=3)f(t[M+0],A),f(t[M+1],S),f(t[M+2],w),l(A,S,w,_)}function l(_,A,S,w){let M=w+1,y=[];for(let E=0;E<=M;E++){y[E]=[];let C=_.clone().lerp(S,E/M),I=A.clone().lerp(S,E/M),D=M-E;for(let O=0;O<=D;O++)O===0&&E===M?y[E][O]=C:y[E][O]=C.clone().lerp(I,O/D)}for(let E=0;E<M;E++)for(let C=0;C<2*(M-E)-1;C++){let I=Math.floor(C/2);C%2===0?(d(y[E][I+1]),d(y[E+1][I]),d(y[E][I])):(d(y[E][I+
1]),d(y[E+1][I+1]),d(y[E+1][I]))}}function c(_){let A=new T;for(let S=0;S<r.length;S+=3)A.x=r[S+0],A.y=r[S+1],A.z=r[S+2],A.normalize().multiplyScalar(_),r[S+0]=A.x,r[S+1]=A.y,r[S+2]=A.z}function u(){let _=new T;for(let A=0;A<r.length;A+=3){_.x=r[A+0],_.y=r[A+1],_.z=r[A+2];let S=p(_)/2/Math.PI+.5,w=m(_)/Math.PI+.5;o.push(S,1-w)}g(),h()}function h(){for(let _=0;_<o.length;_+=6){let A=o[_+0],S=o[_+2],
w=o[_+4],M=Math.max(A,S,w),y=Math.min(A,S,w);M>.9&&y<.1&&(A<.2&&(o[_+0]+=1),S<.2&&(o[_+2]+=1),w<.2&&(o[_+4]+=1))}}function d(_){r.push(_.x,_.y,_.z)}function f(_,A){let S=_*3;A.x=e[S+0],A.y=e[S+1],A.z=e[S+2]}function g(){let _=new T,A=new T,S=new T,w=new T,M=new be,y=new be,E=new be;for(let C=0,I=0;C<r.length;C+=9,I+=6){_.set(r[C+0],r[C+1],r[C+2]),A.set(r[C+3],r[C+4],r[C+5]),S.set(r[C+6],r[C+7],r[C+
8]),M.set(o[I+0],o[I+1]),y.set(o[I+2],o[I+3]),E.set(o[I+4],o[I+5]),w.copy(_).add(A).add(S).divideScalar(3);let D=p(w);x(M,I+0,_,D),x(y,I+2,A,D),x(E,I+4,S,D)}}function x(_,A,S,w){w<0&&_.x===1&&(o[A]=_.x-1),S.x===0&&S.z===0&&(o[A]=w/2/Math.PI+.5)}function p(_){return Math.atan2(_.z,-_.x)}function m(_){return Math.atan2(-_.y,Math.sqrt(_.x*_.x+_.z*_.z))}}copy(e){return super.copy(e),this.parameters=Object.
assign({},e.parameters),this}static fromJSON(e){return new n(e.vertices,e.indices,e.radius,e.detail)}};var Us=class n extends jc{constructor(e=1,t=0){let i=[1,0,0,-1,0,0,0,1,0,0,-1,0,0,0,1,0,0,-1],s=[0,2,4,0,4,3,0,3,5,0,5,2,1,2,5,1,5,3,1,3,4,1,4,2];super(i,s,e,t),this.type="OctahedronGeometry",this.parameters={radius:e,detail:t}}static fromJSON(e){return new n(e.radius,e.detail)}},vr=class n extends it{constructor(e=1,t=1,i=1,s=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,
widthSegments:i,heightSegments:s};let r=e/2,o=t/2,a=Math.floor(i),l=Math.floor(s),c=a+1,u=l+1,h=e/a,d=t/l,f=[],g=[],x=[],p=[];for(let m=0;m<u;m++){let _=m*d-o;for(let A=0;A<c;A++){let S=A*h-r;g.push(S,-_,0),x.push(0,0,1),p.push(A/a),p.push(1-m/l)}}for(let m=0;m<l;m++)for(let _=0;_<a;_++){let A=_+c*m,S=_+c*(m+1),w=_+1+c*(m+1),M=_+1+c*m;f.push(A,S,M),f.push(S,w,M)}this.setIndex(f),this.setAttribute(
"position",new He(g,3)),this.setAttribute("normal",new He(x,3)),this.setAttribute("uv",new He(p,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.width,e.height,e.widthSegments,e.heightSegments)}};var Mr=class n extends it{constructor(e=1,t=32,i=16,s=0,r=Math.PI*2,o=0,a=Math.PI){super(),this.type="SphereGeometry",this.parameters={radius:e,widthSegments:t,heightSegments:i,phiStart:s,phiLength:r,thetaStart:o,thetaLength:a},t=Math.max(3,Math.floor(t)),i=Math.max(2,Math.floor(i));let l=Math.min(o+a,Math.PI),c=0,u=[],h=new T,d=new T,f=[],g=[],x=[],p=[];for(let m=0;m<=i;m++){let _=[],A=m/i,S=o+A*
a,w=e*Math.cos(S),M=Math.sqrt(e*e-w*w),y=0;m===0&&o===0?y=.5/t:m===i&&l===Math.PI&&(y=-.5/t);for(let E=0;E<=t;E++){let C=E/t,I=s+C*r;h.x=-M*Math.cos(I),h.y=w,h.z=M*Math.sin(I),g.push(h.x,h.y,h.z),d.copy(h).normalize(),x.push(d.x,d.y,d.z),p.push(C+y,1-A),_.push(c++)}u.push(_)}for(let m=0;m<i;m++)for(let _=0;_<t;_++){let A=u[m][_+1],S=u[m][_],w=u[m+1][_],M=u[m+1][_+1];(m!==0||o>0)&&f.push(A,S,M),(m!==
i-1||l<Math.PI)&&f.push(S,w,M)}this.setIndex(f),this.setAttribute("position",new He(g,3)),this.setAttribute("normal",new He(x,3)),this.setAttribute("uv",new He(p,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.radius,e.widthSegments,e.heightSegments,e.phiStart,e.phiLength,e.thetaStart,e.thetaLength)}};var ds=class n extends it{constructor(e=1,t=.4,i=12,s=48,r=Math.PI*2,o=0,a=Math.PI*2){super(),this.type="TorusGeometry",this.parameters={radius:e,tube:t,radialSegments:i,tubularSegments:s,arc:r,thetaStart:o,thetaLength:a},i=Math.floor(i),s=Math.floor(s);let l=[],c=[],u=[],h=[],d=new T,f=new T,g=new T;for(let x=0;x<=i;x++){let p=o+x/i*a;for(let m=0;m<=s;m++){let _=m/s*r;f.x=(e+t*Math.cos(p))*Math.cos(
_),f.y=(e+t*Math.cos(p))*Math.sin(_),f.z=t*Math.sin(p),c.push(f.x,f.y,f.z),d.x=e*Math.cos(_),d.y=e*Math.sin(_),g.subVectors(f,d).normalize(),u.push(g.x,g.y,g.z),h.push(m/s),h.push(x/i)}}for(let x=1;x<=i;x++)for(let p=1;p<=s;p++){let m=(s+1)*x+p-1,_=(s+1)*(x-1)+p-1,A=(s+1)*(x-1)+p,S=(s+1)*x+p;l.push(m,_,S),l.push(_,A,S)}this.setIndex(l),this.setAttribute("position",new He(c,3)),this.setAttribute("n\
ormal",new He(u,3)),this.setAttribute("uv",new He(h,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.radius,e.tube,e.radialSegments,e.tubularSegments,e.arc,e.thetaStart,e.thetaLength)}};var La=class extends it{constructor(e=null){if(super(),this.type="WireframeGeometry",this.parameters={geometry:e},e!==null){let t=[],i=new Set,s=new T,r=new T;if(e.index!==null){let o=e.attributes.position,a=e.index,l=e.groups;l.length===0&&(l=[{start:0,count:a.count,materialIndex:0}]);for(let c=0,u=l.length;c<u;++c){let h=l[c],d=h.start,f=h.count;for(let g=d,x=Math.min(a.count,d+f);g<x;g+=3)for(let p=0;p<
3;p++){let m=a.getX(g+p),_=a.getX(g+(p+1)%3);s.fromBufferAttribute(o,m),r.fromBufferAttribute(o,_),sy(s,r,i)===!0&&(t.push(s.x,s.y,s.z),t.push(r.x,r.y,r.z))}}}else{let o=e.attributes.position;for(let a=0,l=o.count/3;a<l;a++)for(let c=0;c<3;c++){let u=3*a+c,h=3*a+(c+1)%3;s.fromBufferAttribute(o,u),r.fromBufferAttribute(o,h),sy(s,r,i)===!0&&(t.push(s.x,s.y,s.z),t.push(r.x,r.y,r.z))}}this.setAttribute(
"position",new He(t,3))}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}};function sy(n,e,t){let i=`${n.x},${n.y},${n.z}-${e.x},${e.y},${e.z}`,s=`${e.x},${e.y},${e.z}-${n.x},${n.y},${n.z}`;return t.has(i)===!0||t.has(s)===!0?!1:(t.add(i),t.add(s),!0)}function Lr(n){let e={};for(let t in n){e[t]={};for(let i in n[t]){let s=n[t][i];if(ry(s))s.isRenderTargetTexture?(Ie("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][i]=null):e[t][i]=s.clone();else if(Array.isArray(s))if(ry(s[0])){let r=[];for(let o=0,a=s.length;o<a;o++)r[o]=s[o].clone();e[t][i]=r}else e[t][i]=s.slice();else e[t][i]=s}}return e}
function yn(n){let e={};for(let t=0;t<n.length;t++){let i=Lr(n[t]);for(let s in i)e[s]=i[s]}return e}function ry(n){return n&&(n.isColor||n.isMatrix3||n.isMatrix4||n.isVector2||n.isVector3||n.isVector4||n.isTexture||n.isQuaternion)}function Iv(n){let e=[];for(let t=0;t<n.length;t++)e.push(n[t].clone());return e}function op(n){let e=n.getRenderTarget();return e===null?n.outputColorSpace:e.isXRRenderTarget===
!0?e.texture.colorSpace:qe.workingColorSpace}var sl={clone:Lr,merge:yn},Cv=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,Nv=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,ii=class extends rn{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=Cv,this.fragmentShader=Nv,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues=
{color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=Lr(e.uniforms),this.uniformsGroups=Iv(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.
wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=
this.glslVersion,t.uniforms={};for(let s in this.uniforms){let o=this.uniforms[s].value;o&&o.isTexture?t.uniforms[s]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[s]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[s]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[s]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[s]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.
uniforms[s]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[s]={type:"m4",value:o.toArray()}:t.uniforms[s]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let i={};for(let s in this.extensions)this.extensions[s]===!0&&(i[s]=!0);return Object.keys(i).length>
0&&(t.extensions=i),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let i in e.uniforms){let s=e.uniforms[i];switch(this.uniforms[i]={},s.type){case"t":this.uniforms[i].value=t[s.value]||null;break;case"c":this.uniforms[i].value=new Te().setHex(s.value);break;case"v2":this.uniforms[i].value=new be().fromArray(s.value);break;case"v3":this.uniforms[i].value=new T().fromArray(s.value);
break;case"v4":this.uniforms[i].value=new je().fromArray(s.value);break;case"m3":this.uniforms[i].value=new Ve().fromArray(s.value);break;case"m4":this.uniforms[i].value=new Ce().fromArray(s.value);break;default:this.uniforms[i].value=s.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=
e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let i in e.extensions)this.extensions[i]=e.extensions[i];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},Qc=class extends ii{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}},Er=class extends rn{constructor(e){
super(),this.isMeshStandardMaterial=!0,this.type="MeshStandardMaterial",this.defines={STANDARD:""},this.color=new Te(16777215),this.roughness=1,this.metalness=0,this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.emissive=new Te(0),this.emissiveIntensity=1,this.emissiveMap=null,this.bumpMap=null,this.bumpScale=1,this.normalMap=null,this.normalMapType=
nl,this.normalScale=new be(1,1),this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.roughnessMap=null,this.metalnessMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new jt,this.envMapIntensity=1,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.flatShading=!1,this.fog=!0,this.setValues(e)}copy(e){
return super.copy(e),this.defines={STANDARD:""},this.color.copy(e.color),this.roughness=e.roughness,this.metalness=e.metalness,this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.emissive.copy(e.emissive),this.emissiveMap=e.emissiveMap,this.emissiveIntensity=e.emissiveIntensity,this.bumpMap=e.bumpMap,this.bumpScale=
e.bumpScale,this.normalMap=e.normalMap,this.normalMapType=e.normalMapType,this.normalScale.copy(e.normalScale),this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.roughnessMap=e.roughnessMap,this.metalnessMap=e.metalnessMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.envMapIntensity=
e.envMapIntensity,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.flatShading=e.flatShading,this.fog=e.fog,this}},vn=class extends Er{constructor(e){super(),this.isMeshPhysicalMaterial=!0,this.defines={STANDARD:"",PHYSICAL:""},this.type="MeshPhysicalMaterial",this.anisotropyRotation=0,this.
anisotropyMap=null,this.clearcoatMap=null,this.clearcoatRoughness=0,this.clearcoatRoughnessMap=null,this.clearcoatNormalScale=new be(1,1),this.clearcoatNormalMap=null,this.diffuseRoughnessMap=null,this.ior=1.5,this.iridescenceMap=null,this.iridescenceIOR=1.3,this.iridescenceThicknessMinimum=100,this.iridescenceThicknessMaximum=400,this.iridescenceThicknessMap=null,this.sheenColor=new Te(0),this.sheenColorMap=
null,this.sheenRoughness=1,this.sheenRoughnessMap=null,this.transmissionMap=null,this.thickness=0,this.thicknessMap=null,this.attenuationDistance=1/0,this.attenuationColor=new Te(1,1,1),this.specularIntensity=1,this.specularIntensityMap=null,this.specularColor=new Te(1,1,1),this.specularColorMap=null,this._anisotropy=0,this._clearcoat=0,this._diffuseRoughness=0,this._dispersion=0,this._iridescence=
0,this._retroreflectivity=0,this._sheen=0,this._transmission=0,this.setValues(e)}get anisotropy(){return this._anisotropy}set anisotropy(e){this._anisotropy>0!=e>0&&this.version++,this._anisotropy=e}get clearcoat(){return this._clearcoat}set clearcoat(e){this._clearcoat>0!=e>0&&this.version++,this._clearcoat=e}get diffuseRoughness(){return this._diffuseRoughness}set diffuseRoughness(e){this._diffuseRoughness>
0!=e>0&&this.version++,this._diffuseRoughness=e}get iridescence(){return this._iridescence}set iridescence(e){this._iridescence>0!=e>0&&this.version++,this._iridescence=e}get dispersion(){return this._dispersion}set dispersion(e){this._dispersion>0!=e>0&&this.version++,this._dispersion=e}get reflectivity(){return Ge(2.5*(this.ior-1)/(this.ior+1),0,1)}set reflectivity(e){this.ior=(1+.4*e)/(1-.4*e)}get retroreflectivity(){
return this._retroreflectivity}set retroreflectivity(e){this._retroreflectivity>0!=e>0&&this.version++,this._retroreflectivity=e}get sheen(){return this._sheen}set sheen(e){this._sheen>0!=e>0&&this.version++,this._sheen=e}get transmission(){return this._transmission}set transmission(e){this._transmission>0!=e>0&&this.version++,this._transmission=e}get iridescenceThicknessRange(){return ti('MeshPhy\
sicalMaterial: The "iridescenceThicknessRange" property has been replaced by "iridescenceThicknessMinimum" and "iridescenceThicknessMaximum".'),[this.iridescenceThicknessMinimum,this.iridescenceThicknessMaximum]}set iridescenceThicknessRange(e){ti('MeshPhysicalMaterial: The "iridescenceThicknessRange" property has been replaced by "iridescenceThicknessMinimum" and "iridescenceThicknessMaximum".'),
this.iridescenceThicknessMinimum=e[0],this.iridescenceThicknessMaximum=e[1]}copy(e){return super.copy(e),this.defines={STANDARD:"",PHYSICAL:""},this.anisotropy=e.anisotropy,this.anisotropyRotation=e.anisotropyRotation,this.anisotropyMap=e.anisotropyMap,this.clearcoat=e.clearcoat,this.clearcoatMap=e.clearcoatMap,this.clearcoatRoughness=e.clearcoatRoughness,this.clearcoatRoughnessMap=e.clearcoatRoughnessMap,
this.clearcoatNormalMap=e.clearcoatNormalMap,this.clearcoatNormalScale.copy(e.clearcoatNormalScale),this.diffuseRoughness=e.diffuseRoughness,this.diffuseRoughnessMap=e.diffuseRoughnessMap,this.dispersion=e.dispersion,this.ior=e.ior,this.iridescence=e.iridescence,this.iridescenceMap=e.iridescenceMap,this.iridescenceIOR=e.iridescenceIOR,this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum,
this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum,this.iridescenceThicknessMap=e.iridescenceThicknessMap,this.retroreflectivity=e.retroreflectivity,this.sheen=e.sheen,this.sheenColor.copy(e.sheenColor),this.sheenColorMap=e.sheenColorMap,this.sheenRoughness=e.sheenRoughness,this.sheenRoughnessMap=e.sheenRoughnessMap,this.transmission=e.transmission,this.transmissionMap=e.transmissionMap,
this.thickness=e.thickness,this.thicknessMap=e.thicknessMap,this.attenuationDistance=e.attenuationDistance,this.attenuationColor.copy(e.attenuationColor),this.specularIntensity=e.specularIntensity,this.specularIntensityMap=e.specularIntensityMap,this.specularColor.copy(e.specularColor),this.specularColorMap=e.specularColorMap,this}};var Da=class extends rn{constructor(e){super(),this.isMeshLambertMaterial=!0,this.type="MeshLambertMaterial",this.color=new Te(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.emissive=new Te(0),this.emissiveIntensity=1,this.emissiveMap=null,this.bumpMap=null,this.bumpScale=1,this.normalMap=null,this.normalMapType=nl,this.normalScale=new be(
1,1),this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new jt,this.combine=cu,this.reflectivity=1,this.envMapIntensity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.flatShading=!1,this.fog=!0,this.setValues(
e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.emissive.copy(e.emissive),this.emissiveMap=e.emissiveMap,this.emissiveIntensity=e.emissiveIntensity,this.bumpMap=e.bumpMap,this.bumpScale=e.bumpScale,this.normalMap=e.normalMap,this.normalMapType=e.normalMapType,
this.normalScale.copy(e.normalScale),this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.envMapIntensity=e.envMapIntensity,this.refractionRatio=e.refractionRatio,
this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.flatShading=e.flatShading,this.fog=e.fog,this}},$c=class extends rn{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=zy,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=
1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},eu=class extends rn{constructor(e){
super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function Ps(n,e){return!n||n.constructor===e?n:typeof e.BYTES_PER_ELEMENT=="number"?new e(n):Array.prototype.slice.call(n)}function _a(n){return n!==void 0&&n.inTangents!==void 0&&n.outTangents!==void 0}function Pv(n){function e(s,r){return n[s]-n[r]}let t=n.length,i=new Array(t);for(let s=0;s!==t;++s)i[s]=s;return i.sort(e),i}function oy(n,e,t){let i=n.length,s=new n.constructor(i);for(let r=0,o=0;o!==
i;++r){let a=t[r]*e;for(let l=0;l!==e;++l)s[o++]=n[a+l]}return s}function Lv(n,e,t,i){let s=1,r=n[0];for(;r!==void 0&&r[i]===void 0;)r=n[s++];if(r===void 0)return;let o=r[i];if(o!==void 0)if(Array.isArray(o))do o=r[i],o!==void 0&&(e.push(r.time),t.push(...o)),r=n[s++];while(r!==void 0);else if(o.toArray!==void 0)do o=r[i],o!==void 0&&(e.push(r.time),o.toArray(t,t.length)),r=n[s++];while(r!==void 0);else
do o=r[i],o!==void 0&&(e.push(r.time),t.push(o)),r=n[s++];while(r!==void 0)}var zi=class{constructor(e,t,i,s){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=s!==void 0?s:new t.constructor(i),this.sampleValues=t,this.valueSize=i,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,i=this._cachedIndex,s=t[i],r=t[i-1];n:{e:{let o;t:{i:if(!(e<s)){for(let a=i+2;;){if(s===void 0){if(e<r)break i;return i=t.length,this._cachedIndex=
i,this.copySampleValue_(i-1)}if(i===a)break;if(r=s,s=t[++i],e<s)break e}o=t.length;break t}if(!(e>=r)){let a=t[1];e<a&&(i=2,r=a);for(let l=i-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(i===l)break;if(s=r,r=t[--i-1],e>=r)break e}o=i,i=0;break t}break n}for(;i<o;){let a=i+o>>>1;e<t[a]?o=a:i=a+1}if(s=t[i],r=t[i-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(
0);if(s===void 0)return i=t.length,this._cachedIndex=i,this.copySampleValue_(i-1)}this._cachedIndex=i,this.intervalChanged_(i,r,s)}return this.interpolate_(i,r,e,s)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,i=this.sampleValues,s=this.valueSize,r=e*s;for(let o=0;o!==s;++o)t[o]=i[r+o];return t}interpolate_(){throw new Error("THREE.Interpol\
ant: Call to abstract method.")}intervalChanged_(){}},tu=class extends zi{constructor(e,t,i,s){super(e,t,i,s),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:_f,endingEnd:_f}}intervalChanged_(e,t,i){let s=this.parameterPositions,r=e-2,o=e+1,a=s[r],l=s[o];if(a===void 0)switch(this.getSettings_().endingStart){case bf:r=e,a=2*t-i;break;case Sf:
r=s.length-2,a=t+s[r]-s[r+1];break;default:r=e,a=i}if(l===void 0)switch(this.getSettings_().endingEnd){case bf:o=e,l=2*i-t;break;case Sf:o=1,l=i+s[1]-s[0];break;default:o=e-1,l=t}let c=(i-t)*.5,u=this.valueSize;this._weightPrev=c/(t-a),this._weightNext=c/(l-i),this._offsetPrev=r*u,this._offsetNext=o*u}interpolate_(e,t,i,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,u=this.
_offsetPrev,h=this._offsetNext,d=this._weightPrev,f=this._weightNext,g=(i-t)/(s-t),x=g*g,p=x*g,m=-d*p+2*d*x-d*g,_=(1+d)*p+(-1.5-2*d)*x+(-.5+d)*g+1,A=(-1-f)*p+(1.5+f)*x+.5*g,S=f*p-f*x;for(let w=0;w!==a;++w)r[w]=m*o[u+w]+_*o[c+w]+A*o[l+w]+S*o[h+w];return r}},nu=class extends zi{constructor(e,t,i,s){super(e,t,i,s)}interpolate_(e,t,i,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*
a,c=l-a,u=(i-t)/(s-t),h=1-u;for(let d=0;d!==a;++d)r[d]=o[c+d]*h+o[l+d]*u;return r}},iu=class extends zi{constructor(e,t,i,s){super(e,t,i,s)}interpolate_(e){return this.copySampleValue_(e-1)}},su=class extends zi{interpolate_(e,t,i,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,u=this.inTangents,h=this.outTangents;if(!u||!h){let g=(i-t)/(s-t),x=1-g;for(let p=0;p!==a;++p)
r[p]=o[c+p]*x+o[l+p]*g;return r}let d=a*2,f=e-1;for(let g=0;g!==a;++g){let x=o[c+g],p=o[l+g],m=f*d+g*2,_=h[m],A=h[m+1],S=e*d+g*2,w=u[S],M=u[S+1],y=Uv(i,t,_,w,s);r[g]=tx(y,x,A,M,p)}return r}};function tx(n,e,t,i,s){let r=1-n;return r*r*r*e+3*r*r*n*t+3*r*n*n*i+n*n*n*s}function Dv(n,e,t,i,s){let r=1-n;return 3*r*r*(t-e)+6*r*n*(i-t)+3*n*n*(s-i)}function Uv(n,e,t,i,s){let r=(n-e)/(s-e);for(let o=0;o<8;o++){
let a=tx(r,e,t,i,s)-n;if(Math.abs(a)<1e-10)break;let l=Dv(r,e,t,i,s);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-a/l))}return r}var Cn=class{constructor(e,t,i,s){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=Ps(t,this.TimeBufferType),this.
values=Ps(i,this.ValueBufferType),this.setInterpolation(s||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,i;if(t.toJSON!==this.toJSON)i=t.toJSON(e);else{i={name:e.name,times:Ps(e.times,Array),values:Ps(e.values,Array)};let s=e.getInterpolation();s!==e.DefaultInterpolation&&(i.interpolation=s),_a(e.settings)&&(i.settings={inTangents:Ps(e.settings.inTangents,Array),outTangents:Ps(e.
settings.outTangents,Array)})}return i.type=e.ValueTypeName,i}InterpolantFactoryMethodDiscrete(e){return new iu(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new nu(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new tu(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new su(this.times,
this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case mr:t=this.InterpolantFactoryMethodDiscrete;break;case gr:t=this.InterpolantFactoryMethodLinear;break;case Fc:t=this.InterpolantFactoryMethodSmooth;break;case xf:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){
let i="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(i);return Ie("KeyframeTrack:",i),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return mr;case this.
InterpolantFactoryMethodLinear:return gr;case this.InterpolantFactoryMethodSmooth:return Fc;case this.InterpolantFactoryMethodBezier:return xf}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let i=0,s=t.length;i!==s;++i)t[i]+=e;_a(this.settings)&&(ay(this.settings.inTangents,e),ay(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.
times;for(let i=0,s=t.length;i!==s;++i)t[i]*=e;_a(this.settings)&&(ly(this.settings.inTangents,e),ly(this.settings.outTangents,e))}return this}trim(e,t){let i=this.times,s=i.length,r=0,o=s-1;for(;r!==s&&i[r]<e;)++r;for(;o!==-1&&i[o]>t;)--o;if(++o,r!==0||o!==s){r>=o&&(o=Math.max(o,1),r=o-1);let a=this.getValueSize();this.times=i.slice(r,o),this.values=this.values.slice(r*a,o*a)}return this}validate(){
let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(Le("KeyframeTrack: Invalid value size in track.",this),e=!1);let i=this.times,s=this.values,r=i.length;r===0&&(Le("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let a=0;a!==r;a++){let l=i[a];if(typeof l=="number"&&isNaN(l)){Le("KeyframeTrack: Time is not a valid number.",this,a,l),e=!1;break}if(o!==null&&o>l){Le("KeyframeTrack: Out \
of order keys.",this,a,l,o),e=!1;break}o=l}if(s!==void 0&&YS(s))for(let a=0,l=s.length;a!==l;++a){let c=s[a];if(isNaN(c)){Le("KeyframeTrack: Value is not a valid number.",this,a,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),i=this.getValueSize(),s=this.getInterpolation()===Fc,r=e.length-1,o=1;for(let a=1;a<r;++a){let l=!1,c=e[a],u=e[a+1];if(c!==u&&(a!==1||c!==e[0]))
if(s)l=!0;else{let h=a*i,d=h-i,f=h+i;for(let g=0;g!==i;++g){let x=t[h+g];if(x!==t[d+g]||x!==t[f+g]){l=!0;break}}}if(l){if(a!==o){e[o]=e[a];let h=a*i,d=o*i;for(let f=0;f!==i;++f)t[d+f]=t[h+f]}++o}}if(r>0){e[o]=e[r];for(let a=r*i,l=o*i,c=0;c!==i;++c)t[l+c]=t[a+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*i)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),
t=this.values.slice(),i=this.constructor,s=new i(this.name,e,t);return s.createInterpolant=this.createInterpolant,_a(this.settings)&&(s.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),s}};function ay(n,e){for(let t=0,i=n.length;t!==i;t+=2)n[t]+=e}function ly(n,e){for(let t=0,i=n.length;t!==i;t+=2)n[t]*=e}Cn.prototype.ValueTypeName="";Cn.prototype.
TimeBufferType=Float32Array;Cn.prototype.ValueBufferType=Float32Array;Cn.prototype.DefaultInterpolation=gr;var fs=class extends Cn{constructor(e,t,i){super(e,t,i)}};fs.prototype.ValueTypeName="bool";fs.prototype.ValueBufferType=Array;fs.prototype.DefaultInterpolation=mr;fs.prototype.InterpolantFactoryMethodLinear=void 0;fs.prototype.InterpolantFactoryMethodSmooth=void 0;var Ua=class extends Cn{constructor(e,t,i,s){
super(e,t,i,s)}};Ua.prototype.ValueTypeName="color";var ps=class extends Cn{constructor(e,t,i,s){super(e,t,i,s)}};ps.prototype.ValueTypeName="number";var ru=class extends zi{constructor(e,t,i,s){super(e,t,i,s)}interpolate_(e,t,i,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(i-t)/(s-t),c=e*a;for(let u=c+a;c!==u;c+=4)Ze.slerpFlat(r,0,o,c-a,o,c,l);return r}},ms=class extends Cn{constructor(e,t,i,s){
super(e,t,i,s)}InterpolantFactoryMethodLinear(e){return new ru(this.times,this.values,this.getValueSize(),e)}};ms.prototype.ValueTypeName="quaternion";ms.prototype.InterpolantFactoryMethodSmooth=void 0;var gs=class extends Cn{constructor(e,t,i){super(e,t,i)}};gs.prototype.ValueTypeName="string";gs.prototype.ValueBufferType=Array;gs.prototype.DefaultInterpolation=mr;gs.prototype.InterpolantFactoryMethodLinear=
void 0;gs.prototype.InterpolantFactoryMethodSmooth=void 0;var Fs=class extends Cn{constructor(e,t,i,s){super(e,t,i,s)}};Fs.prototype.ValueTypeName="vector";var Fa=class{constructor(e="",t=-1,i=[],s=ky){this.name=e,this.tracks=i,this.duration=t,this.blendMode=s,this.uuid=Zi(),this.userData={},this.duration<0&&this.resetDuration()}static parse(e){let t=[],i=e.tracks,s=1/(e.fps||1);for(let o=0,a=i.length;o!==
a;++o)t.push(Ov(i[o]).scale(s));let r=new this(e.name,e.duration,t,e.blendMode);return r.uuid=e.uuid,r.userData=JSON.parse(e.userData||"{}"),r}static toJSON(e){let t=[],i=e.tracks,s={name:e.name,duration:e.duration,tracks:t,uuid:e.uuid,blendMode:e.blendMode,userData:JSON.stringify(e.userData)};for(let r=0,o=i.length;r!==o;++r)t.push(Cn.toJSON(i[r]));return s}static CreateFromMorphTargetSequence(e,t,i,s){
let r=t.length,o=[];for(let a=0;a<r;a++){let l=[],c=[];l.push((a+r-1)%r,a,(a+1)%r),c.push(0,1,0);let u=Pv(l);l=oy(l,1,u),c=oy(c,1,u),!s&&l[0]===0&&(l.push(r),c.push(c[0])),o.push(new ps(".morphTargetInfluences["+t[a].name+"]",l,c).scale(1/i))}return new this(e,-1,o)}static findByName(e,t){let i=e;if(!Array.isArray(e)){let s=e;i=s.geometry&&s.geometry.animations||s.animations}for(let s=0;s<i.length;s++)
if(i[s].name===t)return i[s];return null}static CreateClipsFromMorphTargetSequences(e,t,i){let s={},r=/^([\w-]*?)([\d]+)$/;for(let a=0,l=e.length;a<l;a++){let c=e[a],u=c.name.match(r);if(u&&u.length>1){let h=u[1],d=s[h];d||(s[h]=d=[]),d.push(c)}}let o=[];for(let a in s)o.push(this.CreateFromMorphTargetSequence(a,s[a],t,i));return o}resetDuration(){let e=this.tracks,t=0;for(let i=0,s=e.length;i!==s;++i){
let r=this.tracks[i];t=Math.max(t,r.times[r.times.length-1])}return this.duration=t,this}trim(){for(let e=0;e<this.tracks.length;e++)this.tracks[e].trim(0,this.duration);return this}validate(){let e=!0;for(let t=0;t<this.tracks.length;t++)e=e&&this.tracks[t].validate();return e}optimize(){for(let e=0;e<this.tracks.length;e++)this.tracks[e].optimize();return this}clone(){let e=[];for(let i=0;i<this.
tracks.length;i++)e.push(this.tracks[i].clone());let t=new this.constructor(this.name,this.duration,e,this.blendMode);return t.userData=JSON.parse(JSON.stringify(this.userData)),t}toJSON(){return this.constructor.toJSON(this)}};function Fv(n){switch(n.toLowerCase()){case"scalar":case"double":case"float":case"number":case"integer":return ps;case"vector":case"vector2":case"vector3":case"vector4":return Fs;case"\
color":return Ua;case"quaternion":return ms;case"bool":case"boolean":return fs;case"string":return gs}throw new Error("THREE.KeyframeTrack: Unsupported typeName: "+n)}function Ov(n){if(n.type===void 0)throw new Error("THREE.KeyframeTrack: track type undefined, can not parse");let e=Fv(n.type);if(n.times===void 0){let i=[],s=[];Lv(n.keys,i,s,"value"),n.times=i,n.values=s}let t;return e.parse!==void 0?
t=e.parse(n):t=new e(n.name,n.times,n.values,n.interpolation),_a(n.settings)&&(t.settings={inTangents:Ps(n.settings.inTangents,Float32Array),outTangents:Ps(n.settings.outTangents,Float32Array)}),t}var Bi={enabled:!1,files:{},add:function(n,e){this.enabled!==!1&&(cy(n)||(this.files[n]=e))},get:function(n){if(this.enabled!==!1&&!cy(n))return this.files[n]},remove:function(n){delete this.files[n]},clear:function(){
this.files={}}};function cy(n){try{let e=n.slice(n.indexOf(":")+1);return new URL(e).protocol==="blob:"}catch{return!1}}var ou=class{constructor(e,t,i){let s=this,r=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=i,this._abortController=null,this.itemStart=function(u){a++,r===!1&&s.onStart!==void 0&&s.onStart(u,o,a),r=!0},this.itemEnd=function(u){o++,s.onProgress!==
void 0&&s.onProgress(u,o,a),o===a&&(r=!1,s.onLoad!==void 0&&s.onLoad())},this.itemError=function(u){s.onError!==void 0&&s.onError(u)},this.resolveURL=function(u){return u=u.normalize("NFC"),l?l(u):u},this.setURLModifier=function(u){return l=u,this},this.addHandler=function(u,h){return c.push(u,h),this},this.removeHandler=function(u){let h=c.indexOf(u);return h!==-1&&c.splice(h,2),this},this.getHandler=
function(u){for(let h=0,d=c.length;h<d;h+=2){let f=c[h],g=c[h+1];if(f.global&&(f.lastIndex=0),f.test(u))return g}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},nx=new ou,si=class{constructor(e){this.manager=e!==void 0?e:nx,
this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let i=this;return new Promise(function(s,r){i.load(e,s,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){
return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};si.DEFAULT_MATERIAL_NAME="__DEFAULT";var cs={},Mf=class extends Error{constructor(e,t){super(e),this.response=t}},Os=class extends si{constructor(e){
super(e),this.mimeType="",this.responseType="",this._abortController=new AbortController}load(e,t,i,s){e===void 0&&(e=""),this.path!==void 0&&(e=this.path+e),e=this.manager.resolveURL(e);let r=Bi.get(`file:${e}`);if(r!==void 0){this.manager.itemStart(e),setTimeout(()=>{t&&t(r),this.manager.itemEnd(e)},0);return}if(cs[e]!==void 0){cs[e].push({onLoad:t,onProgress:i,onError:s});return}cs[e]=[],cs[e].
push({onLoad:t,onProgress:i,onError:s});let o=new Request(e,{headers:new Headers(this.requestHeader),credentials:this.withCredentials?"include":"same-origin",priority:this.priority,cache:this.cache,signal:typeof AbortSignal.any=="function"?AbortSignal.any([this._abortController.signal,this.manager.abortController.signal]):this._abortController.signal}),a=this.mimeType,l=this.responseType;fetch(o).
then(c=>{if(c.status===200||c.status===0){if(c.status===0&&Ie("FileLoader: HTTP Status 0 received."),typeof ReadableStream>"u"||c.body===void 0||c.body.getReader===void 0)return c;let u=cs[e],h=c.body.getReader(),d=c.headers.get("X-File-Size")||c.headers.get("Content-Length"),f=d?parseInt(d):0,g=f!==0,x=0,p=new ReadableStream({start(m){_();function _(){h.read().then(({done:A,value:S})=>{if(A)m.close();else{
x+=S.byteLength;let w=new ProgressEvent("progress",{lengthComputable:g,loaded:x,total:f});for(let M=0,y=u.length;M<y;M++){let E=u[M];E.onProgress&&E.onProgress(w)}m.enqueue(S),_()}},A=>{m.error(A)})}}});return new Response(p)}else throw new Mf(`fetch for "${c.url}" responded with ${c.status}: ${c.statusText}`,c)}).then(c=>{switch(l){case"arraybuffer":return c.arrayBuffer();case"blob":return c.blob();case"\
document":return c.text().then(u=>new DOMParser().parseFromString(u,a));case"json":return c.json();default:if(a==="")return c.text();{let h=/charset="?([^;"\s]*)"?/i.exec(a),d=h&&h[1]?h[1].toLowerCase():void 0,f=new TextDecoder(d);return c.arrayBuffer().then(g=>f.decode(g))}}}).then(c=>{Bi.add(`file:${e}`,c);let u=cs[e];delete cs[e];for(let h=0,d=u.length;h<d;h++){let f=u[h];f.onLoad&&f.onLoad(c)}}).
catch(c=>{let u=cs[e];if(u===void 0)throw this.manager.itemError(e),c;delete cs[e];for(let h=0,d=u.length;h<d;h++){let f=u[h];f.onError&&f.onError(c)}this.manager.itemError(e)}).finally(()=>{this.manager.itemEnd(e)}),this.manager.itemStart(e)}setResponseType(e){return this.responseType=e,this}setMimeType(e){return this.mimeType=e,this}abort(){return this._abortController.abort(),this._abortController=
new AbortController,this}};var lo=new WeakMap,au=class extends si{constructor(e){super(e)}load(e,t,i,s){this.path!==void 0&&(e=this.path+e),e=this.manager.resolveURL(e);let r=this,o=Bi.get(`image:${e}`);if(o!==void 0){if(o.complete===!0)r.manager.itemStart(e),setTimeout(function(){t&&t(o),r.manager.itemEnd(e)},0);else{let h=lo.get(o);h===void 0&&(h=[],lo.set(o,h)),h.push({onLoad:t,onError:s})}return o}let a=xo("img");function l(){
u(),t&&t(this);let h=lo.get(this)||[];for(let d=0;d<h.length;d++){let f=h[d];f.onLoad&&f.onLoad(this)}lo.delete(this),r.manager.itemEnd(e)}function c(h){u(),s&&s(h),Bi.remove(`image:${e}`);let d=lo.get(this)||[];for(let f=0;f<d.length;f++){let g=d[f];g.onError&&g.onError(h)}lo.delete(this),r.manager.itemError(e),r.manager.itemEnd(e)}function u(){a.removeEventListener("load",l,!1),a.removeEventListener(
"error",c,!1)}return a.addEventListener("load",l,!1),a.addEventListener("error",c,!1),e.slice(0,5)!=="data:"&&this.crossOrigin!==void 0&&(a.crossOrigin=this.crossOrigin),Bi.add(`image:${e}`,a),r.manager.itemStart(e),a.fetchPriority=this.priority,a.src=e,a}};var Oa=class extends si{constructor(e){super(e)}load(e,t,i,s){let r=new qt,o=new au(this.manager);return o.setPriority(this.priority),o.setCache(this.cache),o.setCrossOrigin(this.crossOrigin),o.setPath(this.path),o.load(e,function(a){r.image=a,r.needsUpdate=!0,t!==void 0&&t(r)},i,s),r}},Ar=class extends ft{static registerNode(e){this.prototype._lightNode=e}constructor(e,t=1){super(),this.isLight=!0,
this.type="Light",this.color=new Te(e),this.intensity=t}copy(e,t){return super.copy(e,t),this.color.copy(e.color),this.intensity=e.intensity,this}toJSON(e){let t=super.toJSON(e);return t.object.color=this.color.getHex(),t.object.intensity=this.intensity,t}},Ba=class extends Ar{constructor(e,t,i){super(e,i),this.isHemisphereLight=!0,this.type="HemisphereLight",this.position.copy(ft.DEFAULT_UP),this.
updateMatrix(),this.groundColor=new Te(t)}copy(e,t){return super.copy(e,t),this.groundColor.copy(e.groundColor),this}toJSON(e){let t=super.toJSON(e);return t.object.groundColor=this.groundColor.getHex(),t}},pf=new Ce,uy=new T,hy=new T,Ro=class{constructor(e){this.camera=e,this.intensity=1,this.bias=0,this.biasNode=null,this.filterNode=null,this.shadowNode=null,this.normalBias=0,this.radius=1,this.
blurSamples=8,this.mapSize=new be(512,512),this.mapType=Nn,this.map=null,this.mapPass=null,this.matrix=new Ce,this.autoUpdate=!0,this.needsUpdate=!1,this._frustum=new Ds,this._frameExtents=new be(1,1),this._viewportCount=1,this._viewports=[new je(0,0,1,1)]}getViewportCount(){return this._viewportCount}getCamera(){return this.camera}getFrustum(){return this._frustum}updateMatrices(e){let t=this.camera;
uy.setFromMatrixPosition(e.matrixWorld),t.position.copy(uy),hy.setFromMatrixPosition(e.target.matrixWorld),t.lookAt(hy),t.updateMatrixWorld(),this._updateMatrix(t,this.matrix,this._frustum)}_updateMatrix(e,t,i,s){pf.multiplyMatrices(e.projectionMatrix,e.matrixWorldInverse),i.setFromProjectionMatrix(pf,e.coordinateSystem,e.reversedDepth);let r=this._frameExtents,o=s?s.z/r.x:1,a=s?s.w/r.y:1,l=s?s.x/
r.x:0,c=s?s.y/r.y:0;e.coordinateSystem===yo||e.reversedDepth?t.set(.5*o,0,0,.5*o+l,0,.5*a,0,.5*a+c,0,0,1,0,0,0,0,1):t.set(.5*o,0,0,.5*o+l,0,.5*a,0,.5*a+c,0,0,.5,.5,0,0,0,1),t.multiply(pf)}getViewport(e){return this._viewports[e]}getFrameExtents(){return this._frameExtents}dispose(){this.map&&this.map.dispose(),this.mapPass&&this.mapPass.dispose()}copy(e){return this.camera=e.camera.clone(),this.intensity=
e.intensity,this.bias=e.bias,this.radius=e.radius,this.autoUpdate=e.autoUpdate,this.needsUpdate=e.needsUpdate,this.normalBias=e.normalBias,this.blurSamples=e.blurSamples,this.mapSize.copy(e.mapSize),this.mapType=e.mapType,this.biasNode=e.biasNode,this.filterNode=e.filterNode,this}clone(){return new this.constructor().copy(this)}toJSON(){let e={};return e.intensity=this.intensity,e.bias=this.bias,e.
normalBias=this.normalBias,e.radius=this.radius,e.autoUpdate=this.autoUpdate,e.blurSamples=this.blurSamples,e.mapSize=this.mapSize.toArray(),e.mapType=this.mapType,e.camera=this.camera.toJSON(!1).object,delete e.camera.matrix,e}},Pc=new T,Lc=new Ze,Oi=new T,Ga=class extends ft{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new Ce,this.projectionMatrix=new Ce,this.
projectionMatrixInverse=new Ce,this.coordinateSystem=ei,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(
e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(Pc,Lc,Oi),Oi.x===1&&Oi.y===1&&Oi.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Pc,Lc,Oi.set(1,1,1)).invert()}updateWorldMatrix(e,t,i=!1){let s=super.updateWorldMatrix(e,t,i);return this.matrixWorld.decompose(Pc,Lc,Oi),Oi.x===1&&Oi.y===1&&Oi.z===1?this.matrixWorldInverse.
copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Pc,Lc,Oi.set(1,1,1)).invert(),s}clone(){return new this.constructor().copy(this)}},Ns=new T,dy=new be,fy=new be,Wt=class extends Ga{constructor(e=50,t=1,i=.1,s=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=i,this.far=s,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,
this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=yr*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){
let e=Math.tan(ba*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return yr*2*Math.atan(Math.tan(ba*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,i){Ns.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(Ns.x,Ns.y).multiplyScalar(-e/Ns.z),Ns.set(1,1,.5).
applyMatrix4(this.projectionMatrixInverse),i.set(Ns.x,Ns.y).multiplyScalar(-e/Ns.z)}getViewSize(e,t){return this.getViewBounds(e,dy,fy),t.subVectors(fy,dy)}setViewOffset(e,t,i,s,r,o){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=i,this.view.
offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(ba*.5*this.fov)/this.zoom,i=2*t,s=this.aspect*i,r=-.5*s,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;r+=o.offsetX*s/l,t-=o.offsetY*i/c,s*=o.
width/l,i*=o.height/c}let a=this.filmOffset;a!==0&&(r+=e*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+s,t,t-i,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.
focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}},Ef=class extends Ro{constructor(){super(new Wt(50,1,.5,500)),this.isSpotLightShadow=!0,this.focus=1,this.aspect=1}updateMatrices(e){let t=this.camera,i=yr*2*e.angle*this.focus,s=this.mapSize.width/this.mapSize.height*this.aspect,r=e.
distance||t.far;(i!==t.fov||s!==t.aspect||r!==t.far)&&(t.fov=i,t.aspect=s,t.far=r,t.updateProjectionMatrix()),super.updateMatrices(e)}copy(e){return super.copy(e),this.focus=e.focus,this.aspect=e.aspect,this}toJSON(){let e=super.toJSON();return e.focus=this.focus,e.aspect=this.aspect,e}},Va=class extends Ar{constructor(e,t,i=0,s=Math.PI/3,r=0,o=2){super(e,t),this.isSpotLight=!0,this.type="SpotLigh\
t",this.position.copy(ft.DEFAULT_UP),this.updateMatrix(),this.target=new ft,this.distance=i,this.angle=s,this.penumbra=r,this.decay=o,this.map=null,this.shadow=new Ef}get power(){return this.intensity*Math.PI}set power(e){this.intensity=e/Math.PI}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.distance=e.distance,this.angle=e.angle,this.penumbra=e.penumbra,this.
decay=e.decay,this.target=e.target.clone(),this.map=e.map,this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.distance=this.distance,t.object.angle=this.angle,t.object.decay=this.decay,t.object.penumbra=this.penumbra,t.object.target=this.target.uuid,this.map&&this.map.isTexture&&(t.object.map=this.map.toJSON(e).uuid),t.object.shadow=this.shadow.toJSON(),t}},Af=class extends Ro{constructor(){
super(new Wt(90,1,.5,500)),this.isPointLightShadow=!0}},ka=class extends Ar{constructor(e,t,i=0,s=2){super(e,t),this.isPointLight=!0,this.type="PointLight",this.distance=i,this.decay=s,this.shadow=new Af}get power(){return this.intensity*4*Math.PI}set power(e){this.intensity=e/(4*Math.PI)}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.distance=e.distance,this.
decay=e.decay,this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.distance=this.distance,t.object.decay=this.decay,t.object.shadow=this.shadow.toJSON(),t}},wr=class extends Ga{constructor(e=-1,t=1,i=1,s=-1,r=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=i,this.bottom=s,this.near=
r,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,i,s,r,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=
!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=i,this.view.offsetY=s,this.view.width=r,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),i=(this.right+this.left)/2,s=(this.top+this.bottom)/
2,r=i-e,o=i+e,a=s+t,l=s-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,u=(this.top-this.bottom)/this.view.fullHeight/this.zoom;r+=c*this.view.offsetX,o=r+c*this.view.width,a-=u*this.view.offsetY,l=a-u*this.view.height}this.projectionMatrix.makeOrthographic(r,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.
copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}},wf=class extends Ro{constructor(){super(new wr(-5,5,5,-5,.5,500)),this.isDirectionalLightShadow=
!0}},Tr=class extends Ar{constructor(e,t){super(e,t),this.isDirectionalLight=!0,this.type="DirectionalLight",this.position.copy(ft.DEFAULT_UP),this.updateMatrix(),this.target=new ft,this.shadow=new wf}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.target=e.target.clone(),this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.shadow=
this.shadow.toJSON(),t.object.target=this.target.uuid,t}};var ys=class{static extractUrlBase(e){let t=e.lastIndexOf("/");return t===-1?"./":e.slice(0,t+1)}static resolveURL(e,t){return typeof e!="string"||e===""?"":(/^https?:\/\//i.test(t)&&/^\//.test(e)&&(t=t.replace(/(^https?:\/\/[^\/]+).*/i,"$1")),/^(https?:)?\/\//i.test(e)||/^data:.*,.*$/i.test(e)||/^blob:.*$/i.test(e)?e:t+e)}},za=class extends it{constructor(){super(),this.isInstancedBufferGeometry=
!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}},Bs=class extends _r{constructor(e,t,i=1){super(e,t),this.isInstancedInterleavedBuffer=!0,this.meshPerAttribute=i}copy(e){return super.copy(e),this.meshPerAttribute=
e.meshPerAttribute,this}clone(e){let t=super.clone(e);return t.meshPerAttribute=this.meshPerAttribute,t}toJSON(e){let t=super.toJSON(e);return t.isInstancedInterleavedBuffer=!0,t.meshPerAttribute=this.meshPerAttribute,t}};var mf=new WeakMap,Ha=class extends si{constructor(e){super(e),this.isImageBitmapLoader=!0,typeof createImageBitmap>"u"&&Ie("ImageBitmapLoader: createImageBitmap() not supported."),typeof fetch>"u"&&Ie("ImageBitmapLoader: fetch() not supported."),this.options={premultiplyAlpha:"none"},this._abortController=new AbortController}setOptions(e){return this.options=e,this}load(e,t,i,s){e===void 0&&(e=""),
this.path!==void 0&&(e=this.path+e),e=this.manager.resolveURL(e);let r=this,o=Bi.get(`image-bitmap:${e}`);if(o!==void 0){if(r.manager.itemStart(e),o.then){o.then(c=>{mf.has(o)===!0?(s&&s(mf.get(o)),r.manager.itemError(e),r.manager.itemEnd(e)):(t&&t(c),r.manager.itemEnd(e))});return}setTimeout(function(){t&&t(o),r.manager.itemEnd(e)},0);return}let a={};a.credentials=this.withCredentials||this.crossOrigin!==
"anonymous"?"include":"same-origin",a.headers=this.requestHeader,a.priority=this.priority,a.cache=this.cache,a.signal=typeof AbortSignal.any=="function"?AbortSignal.any([this._abortController.signal,this.manager.abortController.signal]):this._abortController.signal;let l=fetch(e,a).then(function(c){return c.blob()}).then(function(c){return createImageBitmap(c,Object.assign({},r.options,{colorSpaceConversion:"\
none"}))}).then(function(c){return Bi.add(`image-bitmap:${e}`,c),t&&t(c),r.manager.itemEnd(e),c}).catch(function(c){s&&s(c),mf.set(l,c),Bi.remove(`image-bitmap:${e}`),r.manager.itemError(e),r.manager.itemEnd(e)});Bi.add(`image-bitmap:${e}`,l),r.manager.itemStart(e)}abort(){return this._abortController.abort(),this._abortController=new AbortController,this}};var co=-90,uo=1,Io=class extends ft{constructor(e,t,i){super(),this.type="CubeCamera",this.renderTarget=i,this.coordinateSystem=null,this.activeMipmapLevel=0;let s=new Wt(co,uo,e,t);s.layers=this.layers,this.add(s);let r=new Wt(co,uo,e,t);r.layers=this.layers,this.add(r);let o=new Wt(co,uo,e,t);o.layers=this.layers,this.add(o);let a=new Wt(co,uo,e,t);a.layers=this.layers,this.add(a);let l=new Wt(co,
uo,e,t);l.layers=this.layers,this.add(l);let c=new Wt(co,uo,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[i,s,r,o,a,l]=t;for(let c of t)this.remove(c);if(e===ei)i.up.set(0,1,0),i.lookAt(1,0,0),s.up.set(0,1,0),s.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.
set(0,1,0),l.lookAt(0,0,-1);else if(e===yo)i.up.set(0,-1,0),i.lookAt(-1,0,0),s.up.set(0,-1,0),s.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){
this.parent===null&&this.updateMatrixWorld();let{renderTarget:i,activeMipmapLevel:s}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,o,a,l,c,u]=this.children,h=e.getRenderTarget(),d=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),g=e.xr.enabled;e.xr.enabled=!1;let x=i.texture.mipmapsAutoUpdate;i.texture.mipmapsAutoUpdate=
!1;let p=!1;e.isWebGLRenderer===!0?p=e.state.buffers.depth.getReversed():p=e.reversedDepthBuffer,e.setRenderTarget(i,0,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(i,1,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(i,2,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(i,3,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(
i,4,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),i.texture.mipmapsAutoUpdate=x,e.setRenderTarget(i,5,s),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,u),e.setRenderTarget(h,d,f),e.xr.enabled=g,i.texture.needsPMREMUpdate=!0}},lu=class extends Wt{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var ap="\\[\\]\\.:\\/",Bv=new RegExp("["+ap+"]","g"),lp="[^"+ap+"]",Gv="[^"+ap.replace("\\.","")+"]",Vv=/((?:WC+[\/:])*)/.source.replace("WC",lp),kv=/(WCOD+)?/.source.replace("WCOD",Gv),zv=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",lp),Hv=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",lp),Wv=new RegExp("^"+Vv+kv+zv+Hv+"$"),Xv=["material","materials","bones","map"],Dc=["__proto__","constructor","p\
rototype"],Tf=class{constructor(e,t,i){let s=i||yt.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,s)}getValue(e,t){this.bind();let i=this._targetGroup.nCachedObjects_,s=this._bindings[i];s!==void 0&&s.getValue(e,t)}setValue(e,t){let i=this._bindings;for(let s=this._targetGroup.nCachedObjects_,r=i.length;s!==r;++s)i[s].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.
nCachedObjects_,i=e.length;t!==i;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,i=e.length;t!==i;++t)e[t].unbind()}},yt=class n{constructor(e,t,i){this.path=t,this.parsedPath=i||n.parseTrackName(t),this.node=n.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,i){
return e&&e.isAnimationObjectGroup?new n.Composite(e,t,i):new n(e,t,i)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(Bv,"")}static parseTrackName(e){let t=Wv.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let i={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},s=i.nodeName&&i.nodeName.lastIndexOf(".");if(s!==
void 0&&s!==-1){let r=i.nodeName.substring(s+1);Xv.indexOf(r)!==-1&&(i.nodeName=i.nodeName.substring(0,s),i.objectName=r)}if(i.propertyName===null||i.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return i}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let i=e.skeleton.getBoneByName(
t);if(i!==void 0)return i}if(e.children){let i=function(r){for(let o=0;o<r.length;o++){let a=r[o];if(a.name===t||a.uuid===t)return a;let l=i(a.children);if(l)return l}return null},s=i(e.children);if(s)return s}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let i=this.resolvedProperty;for(let s=0,r=i.
length;s!==r;++s)e[t++]=i[s]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.
propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let i=this.resolvedProperty;for(let s=0,r=i.length;s!==r;++s)i[s]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let i=this.resolvedProperty;for(let s=0,r=i.length;s!==r;++s)i[s]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let i=this.resolvedProperty;for(let s=0,r=i.length;s!==
r;++s)i[s]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=
!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.
setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,i=t.objectName,s=t.propertyName,r=t.propertyIndex;if(e||(e=n.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Ie("PropertyBinding: No target node found for track: "+this.path+".");return}if(Dc.includes(i)||Dc.includes(t.objectIndex)||Dc.includes(s)||Dc.includes(
r)){Le("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(i){let c=t.objectIndex;switch(i){case"materials":if(!e.material){Le("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){Le("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}
e=e.material.materials;break;case"bones":if(!e.skeleton){Le("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let u=0;u<e.length;u++)if(e[u].name===c){c=u;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){Le("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){Le("\
PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[i]===void 0){Le("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[i]}if(c!==void 0){if(e[c]===void 0){Le("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[s];if(o===void 0){
let c=t.nodeName;Le("PropertyBinding: Trying to update property for track: "+c+"."+s+" but it wasn't found.",e);return}let a=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?a=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(s==="morphTargetInfluences"){if(!e.geometry){Le("PropertyBinding: Can not bi\
nd to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){Le("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(o[r]===void 0){Le("PropertyBinding: Trying to update property index for track: "+this.path+
" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=r}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=s;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){
this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};yt.Composite=Tf;yt.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};yt.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};yt.prototype.GetterByBindingType=[yt.prototype._getValue_direct,yt.prototype._getValue_array,yt.prototype._getValue_arrayElement,yt.prototype.
_getValue_toArray];yt.prototype.SetterByBindingTypeAndVersioning=[[yt.prototype._setValue_direct,yt.prototype._setValue_direct_setNeedsUpdate,yt.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[yt.prototype._setValue_array,yt.prototype._setValue_array_setNeedsUpdate,yt.prototype._setValue_array_setMatrixWorldNeedsUpdate],[yt.prototype._setValue_arrayElement,yt.prototype._setValue_arrayElement_setNeedsUpdate,
yt.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[yt.prototype._setValue_fromArray,yt.prototype._setValue_fromArray_setNeedsUpdate,yt.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var YN=new Float32Array(1);var py=new Ce,Rr=class{constructor(e,t,i=0,s=1/0){this.ray=new Vi(e,t),this.near=i,this.far=s,this.camera=null,this.layers=new So,this.params={Mesh:{},Line:{threshold:1},LOD:{},Points:{threshold:1},Sprite:{}}}set(e,t){this.ray.set(e,t)}setFromCamera(e,t){t.isPerspectiveCamera?(this.ray.origin.setFromMatrixPosition(t.matrixWorld),this.ray.direction.set(e.x,e.y,.5).unproject(t).sub(this.ray.origin).
normalize(),this.camera=t):t.isOrthographicCamera?(this.ray.origin.set(e.x,e.y,t.projectionMatrix.elements[14]).unproject(t),this.ray.direction.set(0,0,-1).transformDirection(t.matrixWorld),this.camera=t):Le("Raycaster: Unsupported camera type: "+t.type)}setFromXRController(e){return py.identity().extractRotation(e.matrixWorld),this.ray.origin.setFromMatrixPosition(e.matrixWorld),this.ray.direction.
set(0,0,-1).applyMatrix4(py),this}intersectObject(e,t=!0,i=[]){return Rf(e,this,i,t),i.sort(my),i}intersectObjects(e,t=!0,i=[]){for(let s=0,r=e.length;s<r;s++)Rf(e[s],this,i,t);return i.sort(my),i}};function my(n,e){return n.distance-e.distance}function Rf(n,e,t,i){let s=!0;if(n.layers.test(e.layers)&&n.raycast(e,t)===!1&&(s=!1),s===!0&&i===!0){let r=n.children;for(let o=0,a=r.length;o<a;o++)Rf(r[o],
e,t,!0)}}var Co=class{constructor(e=1,t=0,i=0){this.radius=e,this.phi=t,this.theta=i}set(e,t,i){return this.radius=e,this.phi=t,this.theta=i,this}copy(e){return this.radius=e.radius,this.phi=e.phi,this.theta=e.theta,this}makeSafe(){return this.phi=Ge(this.phi,1e-6,Math.PI-1e-6),this}setFromVector3(e){return this.setFromCartesianCoords(e.x,e.y,e.z)}setFromCartesianCoords(e,t,i){return this.radius=Math.sqrt(
e*e+t*t+i*i),this.radius===0?(this.theta=0,this.phi=0):(this.theta=Math.atan2(e,i),this.phi=Math.acos(Ge(t/this.radius,-1,1))),this}clone(){return new this.constructor().copy(this)}};var If=class{static{this.prototype.isMatrix2=!0}constructor(e,t,i,s){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,i,s)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let i=0;i<4;i++)this.elements[i]=e[i+t];return this}set(e,t,i,s){let r=this.elements;return r[0]=e,r[2]=t,r[1]=i,r[3]=s,this}};var gy=new T,Uc=new T,ho=new T,fo=new T,gf=new T,Yv=new T,Zv=new T,Wa=class{constructor(e=new T,t=new T){this.start=e,this.end=t}set(e,t){return this.start.copy(e),this.end.copy(t),this}copy(e){return this.start.copy(e.start),this.end.copy(e.end),this}getCenter(e){return e.addVectors(this.start,this.end).multiplyScalar(.5)}delta(e){return e.subVectors(this.end,this.start)}distanceSq(){return this.
start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(e,t){return this.delta(t).multiplyScalar(e).add(this.start)}closestPointToPointParameter(e,t){gy.subVectors(e,this.start),Uc.subVectors(this.end,this.start);let i=Uc.dot(Uc);if(i===0)return 0;let r=Uc.dot(gy)/i;return t&&(r=Ge(r,0,1)),r}closestPointToPoint(e,t,i){let s=this.closestPointToPointParameter(e,t);return this.
delta(i).multiplyScalar(s).add(this.start)}distanceSqToLine3(e,t=Yv,i=Zv){let s=10000000000000001e-32,r,o,a=this.start,l=e.start,c=this.end,u=e.end;ho.subVectors(c,a),fo.subVectors(u,l),gf.subVectors(a,l);let h=ho.dot(ho),d=fo.dot(fo),f=fo.dot(gf);if(h<=s&&d<=s)return t.copy(a),i.copy(l),t.distanceToSquared(i);if(h<=s)r=0,o=f/d,o=Ge(o,0,1);else{let g=ho.dot(gf);if(d<=s)o=0,r=Ge(-g/h,0,1);else{let x=ho.
dot(fo),p=h*d-x*x;p!==0?r=Ge((x*f-g*d)/p,0,1):r=0,o=(x*r+f)/d,o<0?(o=0,r=Ge(-g/h,0,1)):o>1&&(o=1,r=Ge((x-g)/h,0,1))}}return t.copy(a).addScaledVector(ho,r),i.copy(l).addScaledVector(fo,o),t.distanceToSquared(i)}applyMatrix4(e){return this.start.applyMatrix4(e),this.end.applyMatrix4(e),this}equals(e){return e.start.equals(this.start)&&e.end.equals(this.end)}clone(){return new this.constructor().copy(
this)}};var Ir=class extends Mi{constructor(e,t=null){super(),this.object=e,this.domElement=t,this.enabled=!0,this.state=-1,this.keys={},this.mouseButtons={LEFT:null,MIDDLE:null,RIGHT:null},this.touches={ONE:null,TWO:null}}connect(e){this.domElement!==null&&this.disconnect(),this.domElement=e}disconnect(){}dispose(){}update(){}};function cp(n,e,t,i){let s=Kv(i);switch(t){case Kf:return n*e;case pu:return n*e/s.components*s.byteLength;case mu:return n*e/s.components*s.byteLength;case zs:return n*e*2/s.components*s.byteLength;case gu:return n*e*2/s.components*s.byteLength;case Jf:return n*e*3/s.components*s.byteLength;case ri:return n*e*4/s.components*s.byteLength;case yu:return n*e*4/s.components*s.byteLength;case Ja:case qa:
return Math.floor((n+3)/4)*Math.floor((e+3)/4)*8;case ja:case Qa:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case _u:case Su:return Math.max(n,16)*Math.max(e,8)/4;case xu:case bu:return Math.max(n,8)*Math.max(e,8)/2;case vu:case Mu:case Au:case wu:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*8;case Eu:case $a:case Tu:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case Ru:return Math.floor(
(n+3)/4)*Math.floor((e+3)/4)*16;case Iu:return Math.floor((n+4)/5)*Math.floor((e+3)/4)*16;case Cu:return Math.floor((n+4)/5)*Math.floor((e+4)/5)*16;case Nu:return Math.floor((n+5)/6)*Math.floor((e+4)/5)*16;case Pu:return Math.floor((n+5)/6)*Math.floor((e+5)/6)*16;case Lu:return Math.floor((n+7)/8)*Math.floor((e+4)/5)*16;case Du:return Math.floor((n+7)/8)*Math.floor((e+5)/6)*16;case Uu:return Math.
floor((n+7)/8)*Math.floor((e+7)/8)*16;case Fu:return Math.floor((n+9)/10)*Math.floor((e+4)/5)*16;case Ou:return Math.floor((n+9)/10)*Math.floor((e+5)/6)*16;case Bu:return Math.floor((n+9)/10)*Math.floor((e+7)/8)*16;case Gu:return Math.floor((n+9)/10)*Math.floor((e+9)/10)*16;case Vu:return Math.floor((n+11)/12)*Math.floor((e+9)/10)*16;case ku:return Math.floor((n+11)/12)*Math.floor((e+11)/12)*16;case zu:case Hu:case Wu:
return Math.ceil(n/4)*Math.ceil(e/4)*16;case Xu:case Yu:return Math.ceil(n/4)*Math.ceil(e/4)*8;case el:case Zu:return Math.ceil(n/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function Kv(n){switch(n){case Nn:case Wf:return{byteLength:1,components:1};case Do:case Xf:case wi:return{byteLength:2,components:1};case du:case fu:return{byteLength:2,components:4};case Ai:case hu:case En:
return{byteLength:4,components:1};case Yf:case Zf:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${n}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Ie("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function Ex(){let n=null,e=!1,t=null,i=null;function s(r,o){i=n.requestAnimationFrame(s),t(r,o)}return{start:function(){e!==!0&&t!==null&&n!==null&&(i=n.requestAnimationFrame(s),e=!0)},stop:function(){n!==null&&n.cancelAnimationFrame(i),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){n=r}}}function qv(n){let e=new WeakMap;function t(l,c){let u=l.array,h=l.usage,d=u.byteLength,f=n.createBuffer();
n.bindBuffer(c,f),n.bufferData(c,u,h),l.onUploadCallback();let g;if(u instanceof Float32Array)g=n.FLOAT;else if(typeof Float16Array<"u"&&u instanceof Float16Array)g=n.HALF_FLOAT;else if(u instanceof Uint16Array)g=n.UNSIGNED_SHORT;else if(u instanceof Int16Array)g=n.SHORT;else if(u instanceof Uint32Array)g=n.UNSIGNED_INT;else if(u instanceof Int32Array)g=n.INT;else if(u instanceof Int8Array)g=n.BYTE;else if(u instanceof
Uint8Array)g=n.UNSIGNED_BYTE;else if(u instanceof Uint8ClampedArray)g=n.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+u);return{buffer:f,type:g,bytesPerElement:u.BYTES_PER_ELEMENT,version:l.version,size:d}}function i(l,c,u){let h=c.array,d=c.updateRanges;if(n.bindBuffer(u,l),d.length===0)n.bufferSubData(u,0,h);else{d.sort(s);let f=0;for(let g=1;g<d.length;g++){
let x=d[f],p=d[g];p.start<=x.start+x.count+1?x.count=Math.max(x.count,p.start+p.count-x.start):(++f,d[f]=p)}d.length=f+1;for(let g=0,x=d.length;g<x;g++){let p=d[g];n.bufferSubData(u,p.start*h.BYTES_PER_ELEMENT,h,p.start,p.count)}c.clearUpdateRanges()}c.onUploadCallback()}function s(l,c){return l.start-c.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.
isInterleavedBufferAttribute&&(l=l.data);let c=e.get(l);c&&(n.deleteBuffer(c.buffer),e.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let h=e.get(l);(!h||h.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let u=e.get(l);if(u===void 0)e.set(l,t(l,c));else if(u.version<l.version){if(u.size!==
l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");i(u.buffer,l,c),u.version=l.version}}return{get:r,remove:o,update:a}}var jv=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,Qv=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,$v=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,eM=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,tM=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,nM=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,iM=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,sM=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,rM=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,oM=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,aM=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,lM=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,cM=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,uM=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,hM=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,dM=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,fM=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,pM=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,mM=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,gM=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,yM=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,xM=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,_M=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,bM=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,SM=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,vM=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,MM=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,EM=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,AM=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,wM="gl_FragColor = linearToOutputTexel( gl_FragColor );",TM=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,RM=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,IM=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,CM=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,NM=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,PM=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,LM=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,DM=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,UM=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,FM=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,OM=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,BM=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,GM=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,VM=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,kM=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,zM=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,HM=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,WM=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,XM=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,YM=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,ZM=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,KM=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,JM=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,qM=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,jM=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,QM=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,$M=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,eE=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,tE=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,nE=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,iE=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,sE=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,rE=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,oE=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,aE=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,lE=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,cE=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,uE=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,hE=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,dE=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,fE=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,pE=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,mE=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,gE=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,yE=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,xE=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,_E=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,bE=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,SE=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,vE=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,ME=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,EE=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,AE=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,wE=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,TE=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,RE=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,IE=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,CE=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,NE=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,PE=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,LE=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,DE=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,UE=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,FE=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,OE=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,BE=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,GE=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,VE=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,kE=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,zE=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,HE=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,WE=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,XE=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,YE=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,ZE=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,KE=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,JE=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,qE=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,jE=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,QE=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,$E=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,eA=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,tA=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,nA=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,iA=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,sA=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,rA=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,oA=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,aA=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,lA=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,cA=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,uA=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,hA=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,dA=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,fA=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,pA=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,mA=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,gA=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,yA=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,xA=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,_A=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,bA=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,SA=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,vA=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,MA=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,EA=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,AA=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,wA=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,TA=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,RA=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,IA=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,Ke={alphahash_fragment:jv,alphahash_pars_fragment:Qv,alphamap_fragment:$v,alphamap_pars_fragment:eM,alphatest_fragment:tM,alphatest_pars_fragment:nM,aomap_fragment:iM,aomap_pars_fragment:sM,batching_pars_vertex:rM,batching_vertex:oM,begin_vertex:aM,beginnormal_vertex:lM,bsdfs:cM,iridescence_fragment:uM,bumpmap_pars_fragment:hM,clipping_planes_fragment:dM,clipping_planes_pars_fragment:fM,clipping_planes_pars_vertex:pM,
clipping_planes_vertex:mM,color_fragment:gM,color_pars_fragment:yM,color_pars_vertex:xM,color_vertex:_M,common:bM,defaultnormal_vertex:SM,displacementmap_pars_vertex:vM,displacementmap_vertex:MM,emissivemap_fragment:EM,emissivemap_pars_fragment:AM,colorspace_fragment:wM,colorspace_pars_fragment:TM,envmap_fragment:RM,envmap_common_pars_fragment:IM,envmap_pars_fragment:CM,envmap_pars_vertex:NM,envmap_physical_pars_fragment:zM,
envmap_vertex:PM,fog_vertex:LM,fog_pars_vertex:DM,fog_fragment:UM,fog_pars_fragment:FM,gradientmap_pars_fragment:OM,lightmap_pars_fragment:BM,lights_lambert_fragment:GM,lights_lambert_pars_fragment:VM,lights_pars_begin:kM,lights_toon_fragment:HM,lights_toon_pars_fragment:WM,lights_phong_fragment:XM,lights_phong_pars_fragment:YM,lights_physical_fragment:ZM,lights_physical_pars_fragment:KM,lights_fragment_begin:JM,
lights_fragment_maps:qM,lights_fragment_end:jM,lightprobes_pars_fragment:QM,logdepthbuf_fragment:$M,logdepthbuf_pars_fragment:eE,logdepthbuf_pars_vertex:tE,logdepthbuf_vertex:nE,map_fragment:iE,map_pars_fragment:sE,map_particle_fragment:rE,map_particle_pars_fragment:oE,metalnessmap_fragment:aE,metalnessmap_pars_fragment:lE,morphinstance_vertex:cE,morphcolor_vertex:uE,morphnormal_vertex:hE,morphtarget_pars_vertex:dE,
morphtarget_vertex:fE,normal_fragment_begin:pE,normal_fragment_maps:mE,normal_pars_fragment:gE,normal_pars_vertex:yE,normal_vertex:xE,normalmap_pars_fragment:_E,clearcoat_normal_fragment_begin:bE,clearcoat_normal_fragment_maps:SE,clearcoat_pars_fragment:vE,iridescence_pars_fragment:ME,opaque_fragment:EE,packing:AE,premultiplied_alpha_fragment:wE,project_vertex:TE,dithering_fragment:RE,dithering_pars_fragment:IE,
roughnessmap_fragment:CE,roughnessmap_pars_fragment:NE,shadowmap_pars_fragment:PE,shadowmap_pars_vertex:LE,shadowmap_vertex:DE,shadowmask_pars_fragment:UE,skinbase_vertex:FE,skinning_pars_vertex:OE,skinning_vertex:BE,skinnormal_vertex:GE,specularmap_fragment:VE,specularmap_pars_fragment:kE,tonemapping_fragment:zE,tonemapping_pars_fragment:HE,transmission_fragment:WE,transmission_pars_fragment:XE,uv_pars_fragment:YE,
uv_pars_vertex:ZE,uv_vertex:KE,worldpos_vertex:JE,background_vert:qE,background_frag:jE,backgroundCube_vert:QE,backgroundCube_frag:$E,cube_vert:eA,cube_frag:tA,depth_vert:nA,depth_frag:iA,distance_vert:sA,distance_frag:rA,equirect_vert:oA,equirect_frag:aA,linedashed_vert:lA,linedashed_frag:cA,meshbasic_vert:uA,meshbasic_frag:hA,meshlambert_vert:dA,meshlambert_frag:fA,meshmatcap_vert:pA,meshmatcap_frag:mA,
meshnormal_vert:gA,meshnormal_frag:yA,meshphong_vert:xA,meshphong_frag:_A,meshphysical_vert:bA,meshphysical_frag:SA,meshtoon_vert:vA,meshtoon_frag:MA,points_vert:EA,points_frag:AA,shadow_vert:wA,shadow_frag:TA,sprite_vert:RA,sprite_frag:IA},al=class extends kn{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let i={width:e,height:e,depth:1},s=[i,i,i,i,i,i];this.texture=new Ia(s),
this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let i={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},s=new Rt(5,5,5),r=new ii({name:"CubemapFromEquirect",uniforms:Lr(i.uniforms),vertexShader:i.vertexShader,fragmentShader:i.fragmentShader,side:Mn,blending:Cr});r.uniforms.tEquirect.value=t;let o=new ae(s,r),a=t.minFilter;return t.minFilter===Xi&&(t.minFilter=Xt),new Io(1,10,this).update(e,o),t.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,i=!0,s=!0){let r=e.getRenderTarget();
for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,i,s);e.setRenderTarget(r)}},ju=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new Io(1,10,null),this._boxMesh=new ae(new Rt(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let i;return e.mapping===xs||e.mapping===ks?(this._cubemapMaterial===null&&(this._cubemapMaterial=sx(this._name)),
i=this._cubemapMaterial,i.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=ix(this._name)),i=this._equirectMaterial),i.uniforms.envMap.value=e,this.render(t,0,i),t}render(e,t,i){let s=this._boxMesh,r=this._cubeCamera;s.material=i,r.renderTarget=e,r.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),r.update(this._renderer,
s),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=sx(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=ix(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this.
_equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function Qu(n,e,t){return new al(n,{minFilter:Xi,generateMipmaps:e,type:wi,colorSpace:Sn,depthBuffer:t})}function Oo(n,e,t){return new ii({name:n,uniforms:e,vertexShader:Ke.cube_vert,fragmentShader:t,
side:Mn,blending:Cr,depthTest:!1,depthWrite:!1})}function ix(n){return Oo(n+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function sx(n){return Oo(n+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var CA=256,rx=256,NA=512,dp=class{constructor(e){this._cubeMapGenerator=new ju(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,i=null){let s=t*9-1,r=(s<0?Math.max(s+1,0):Math.pow(2,s))/64,o=Math.min(Math.max(il(6/r),16),CA),a=Math.min(2*o,rx),l=2/a,c=2/o,u=Math.max(Math.sqrt(Math.max(r*r-c*c/3-l*l/6,0)),.25*c);i!==null&&i.width!==o&&(i.dispose(),i=null),i===
null&&(i=Qu(o,!1,!1),i.texture.minFilter=Xt);let h=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=PA());let d=this._blurMaterial.uniforms;return d.envMap.value=h.texture,d.falloff.value=-.5/(u*u),d.level.value=Math.log2(h.width/a),d.sourceSize.value=a,d.radius.value=o>16?Math.ceil(4*u/l):0,this._cubeMapGenerator.render(i,0,this._blurMaterial),i}dispose(){this._sourceTarget!==
null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,s=e.mapping===xs||e.mapping===ks?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(il(s),rx),NA);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===
null&&(this._sourceTarget=Qu(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function PA(){return Oo("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var de={common:{diffuse:{value:new Te(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Ve},alphaMap:{value:null},alphaMapTransform:{value:new Ve},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Ve}},envmap:{envMap:{value:null},envMapRotation:{value:new Ve},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{
value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Ve}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Ve}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Ve},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Ve},normalScale:{value:new be(1,1)}},displacementmap:{displacementMap:{
value:null},displacementMapTransform:{value:new Ve},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Ve}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Ve}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Ve}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},
fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Te(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},
directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},
spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},
rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Te(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Ve},alphaTest:{
value:0},uvTransform:{value:new Ve}},sprite:{diffuse:{value:new Te(16777215)},opacity:{value:1},center:{value:new be(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Ve},alphaMap:{value:null},alphaMapTransform:{value:new Ve},alphaTest:{value:0}}},An={basic:{uniforms:yn([de.common,de.specularmap,de.envmap,de.aomap,de.lightmap,de.fog]),vertexShader:Ke.meshbasic_vert,fragmentShader:Ke.
meshbasic_frag},lambert:{uniforms:yn([de.common,de.specularmap,de.envmap,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.fog,de.lights,{emissive:{value:new Te(0)},envMapIntensity:{value:1}}]),vertexShader:Ke.meshlambert_vert,fragmentShader:Ke.meshlambert_frag},phong:{uniforms:yn([de.common,de.specularmap,de.envmap,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.
normalmap,de.displacementmap,de.fog,de.lights,{emissive:{value:new Te(0)},specular:{value:new Te(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:Ke.meshphong_vert,fragmentShader:Ke.meshphong_frag},standard:{uniforms:yn([de.common,de.envmap,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.roughnessmap,de.metalnessmap,de.fog,de.lights,{emissive:{
value:new Te(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:Ke.meshphysical_vert,fragmentShader:Ke.meshphysical_frag},toon:{uniforms:yn([de.common,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.gradientmap,de.fog,de.lights,{emissive:{value:new Te(0)}}]),vertexShader:Ke.meshtoon_vert,fragmentShader:Ke.meshtoon_frag},matcap:{uniforms:yn(
[de.common,de.bumpmap,de.normalmap,de.displacementmap,de.fog,{matcap:{value:null}}]),vertexShader:Ke.meshmatcap_vert,fragmentShader:Ke.meshmatcap_frag},points:{uniforms:yn([de.points,de.fog]),vertexShader:Ke.points_vert,fragmentShader:Ke.points_frag},dashed:{uniforms:yn([de.common,de.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:Ke.linedashed_vert,fragmentShader:Ke.linedashed_frag},
depth:{uniforms:yn([de.common,de.displacementmap]),vertexShader:Ke.depth_vert,fragmentShader:Ke.depth_frag},normal:{uniforms:yn([de.common,de.bumpmap,de.normalmap,de.displacementmap,{opacity:{value:1}}]),vertexShader:Ke.meshnormal_vert,fragmentShader:Ke.meshnormal_frag},sprite:{uniforms:yn([de.sprite,de.fog]),vertexShader:Ke.sprite_vert,fragmentShader:Ke.sprite_frag},background:{uniforms:{uvTransform:{
value:new Ve},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:Ke.background_vert,fragmentShader:Ke.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Ve}},vertexShader:Ke.backgroundCube_vert,fragmentShader:Ke.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{
value:1}},vertexShader:Ke.cube_vert,fragmentShader:Ke.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:Ke.equirect_vert,fragmentShader:Ke.equirect_frag},distance:{uniforms:yn([de.common,de.displacementmap,{referencePosition:{value:new T},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:Ke.distance_vert,fragmentShader:Ke.distance_frag},shadow:{uniforms:yn([de.lights,
de.fog,{color:{value:new Te(0)},opacity:{value:1}}]),vertexShader:Ke.shadow_vert,fragmentShader:Ke.shadow_frag}};An.physical={uniforms:yn([An.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Ve},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Ve},clearcoatNormalScale:{value:new be(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{
value:null},clearcoatRoughnessMapTransform:{value:new Ve},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Ve},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Ve},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},
iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Ve},sheen:{value:0},sheenColor:{value:new Te(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Ve},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Ve},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Ve},transmissionSamplerSize:{
value:new be},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Ve},attenuationDistance:{value:0},attenuationColor:{value:new Te(0)},specularColor:{value:new Te(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Ve},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Ve},
anisotropyVector:{value:new be},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Ve}}]),vertexShader:Ke.meshphysical_vert,fragmentShader:Ke.meshphysical_frag};var Ju={r:0,b:0,g:0},LA=new Ce,Ax=new Ve;Ax.set(-1,0,0,0,1,0,0,0,1);function DA(n,e,t,i,s,r){let o=new Te(0),a=s===!0?0:1,l,c,u=null,h=0,d=null,f=new WeakMap,g=null;function x(w){let M=w.isScene===!0?w.background:null;if(M&&M.isTexture){
let y=M.mapping;(y===xs||y===ks||y===Ya||y===Za)&&w.backgroundBlurriness>0&&M.isPMREMTexture===!1?M=p(w):M=e.get(M)}return M}function p(w){let M=w.background,y=f.get(w);y===void 0&&(y={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){y.texture.removeEventListener("dispose",y.onTextureDispose),y.texture=null,y.renderTarget.dispose(),y.renderTarget=null}},f.set(w,y));
let E=w.backgroundBlurriness;if(y.texture!==M||y.version!==M.pmremVersion||y.blurriness!==E){let C=M.image;if(!(C&&(M.isCubeTexture===!0?C.length===6&&C.includes(void 0)===!1:C.height>0)))return null;g===null&&(g=new dp(n)),y.renderTarget=g.fromTexture(M,E,y.renderTarget),y.texture!==M&&(y.texture!==null&&y.texture.removeEventListener("dispose",y.onTextureDispose),M.addEventListener("dispose",y.onTextureDispose),
y.texture=M),y.version=M.pmremVersion,y.blurriness=E}return y.renderTarget.texture}function m(w){let M=!1,y=x(w);y===null?A(o,a):y&&y.isColor&&(A(y,1),M=!0);let E=n.xr.getEnvironmentBlendMode();E==="additive"?t.buffers.color.setClear(0,0,0,1,r):E==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(n.autoClear||M)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),
n.clear(n.autoClearColor,n.autoClearDepth,n.autoClearStencil))}function _(w,M){let y=x(M);y&&y.isCubeTexture?(c===void 0&&(c=new ae(new Rt(1,1,1),new ii({name:"BackgroundCubeMaterial",uniforms:Lr(An.backgroundCube.uniforms),vertexShader:An.backgroundCube.vertexShader,fragmentShader:An.backgroundCube.fragmentShader,side:Mn,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute(
"normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(E,C,I){this.matrixWorld.copyPosition(I.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),i.update(c)),c.material.uniforms.envMap.value=y,c.material.uniforms.backgroundBlurriness.value=M.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=M.backgroundIntensity,
c.material.uniforms.backgroundRotation.value.setFromMatrix4(LA.makeRotationFromEuler(M.backgroundRotation)).transpose(),y.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(Ax),c.material.toneMapped=qe.getTransfer(y.colorSpace)!==ct,(u!==y||h!==y.version||d!==n.toneMapping)&&(c.material.needsUpdate=!0,u=y,h=y.version,d=n.toneMapping),c.layers.enableAll(),w.unshift(
c,c.geometry,c.material,0,0,null)):y&&y.isTexture&&(l===void 0&&(l=new ae(new vr(2,2),new ii({name:"BackgroundMaterial",uniforms:Lr(An.background.uniforms),vertexShader:An.background.vertexShader,fragmentShader:An.background.fragmentShader,side:Hi,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.
uniforms.t2D.value}}),i.update(l)),l.material.uniforms.t2D.value=y,l.material.uniforms.backgroundIntensity.value=M.backgroundIntensity,l.material.toneMapped=qe.getTransfer(y.colorSpace)!==ct,y.matrixAutoUpdate===!0&&y.updateMatrix(),l.material.uniforms.uvTransform.value.copy(y.matrix),(u!==y||h!==y.version||d!==n.toneMapping)&&(l.material.needsUpdate=!0,u=y,h=y.version,d=n.toneMapping),l.layers.enableAll(),
w.unshift(l,l.geometry,l.material,0,0,null))}function A(w,M){w.getRGB(Ju,op(n)),t.buffers.color.setClear(Ju.r,Ju.g,Ju.b,M,r)}function S(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,g!==null&&(g.dispose(),g=null)}return{getClearColor:function(){return o},setClearColor:function(w,M=1){o.set(w),a=M,A(
o,a)},getClearAlpha:function(){return a},setClearAlpha:function(w){a=w,A(o,a)},render:m,addToRenderList:_,dispose:S}}function UA(n,e){let t=n.getParameter(n.MAX_VERTEX_ATTRIBS),i={},s=d(null),r=s,o=!1;function a(D,O,U,B,H){let Z=!1,k=h(D,B,U,O);r!==k&&(r=k,c(r.object)),Z=f(D,B,U,H),Z&&g(D,B,U,H),H!==null&&e.update(H,n.ELEMENT_ARRAY_BUFFER),(Z||o)&&(o=!1,S(D,O,U,B),H!==null&&n.bindBuffer(n.ELEMENT_ARRAY_BUFFER,
e.get(H).buffer))}function l(){return n.createVertexArray()}function c(D){return n.bindVertexArray(D)}function u(D){return n.deleteVertexArray(D)}function h(D,O,U,B){let H=B.wireframe===!0,Z=i[O.id];Z===void 0&&(Z={},i[O.id]=Z);let k=D.isInstancedMesh===!0?D.id:0,J=Z[k];J===void 0&&(J={},Z[k]=J);let X=J[U.id];X===void 0&&(X={},J[U.id]=X);let ee=X[H];return ee===void 0&&(ee=d(l()),X[H]=ee),ee}function d(D){
let O=[],U=[],B=[];for(let H=0;H<t;H++)O[H]=0,U[H]=0,B[H]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:O,enabledAttributes:U,attributeDivisors:B,object:D,attributes:{},index:null}}function f(D,O,U,B){let H=r.attributes,Z=O.attributes,k=0,J=U.getAttributes();for(let X in J)if(J[X].location>=0){let pe=H[X],Se=Z[X];if(Se===void 0&&(X==="instanceMatrix"&&D.instanceMatrix&&(Se=D.instanceMatrix),
X==="instanceColor"&&D.instanceColor&&(Se=D.instanceColor)),pe===void 0||pe.attribute!==Se||Se&&pe.data!==Se.data)return!0;k++}return r.attributesNum!==k||r.index!==B}function g(D,O,U,B){let H={},Z=O.attributes,k=0,J=U.getAttributes();for(let X in J)if(J[X].location>=0){let pe=Z[X];pe===void 0&&(X==="instanceMatrix"&&D.instanceMatrix&&(pe=D.instanceMatrix),X==="instanceColor"&&D.instanceColor&&(pe=
D.instanceColor));let Se={};Se.attribute=pe,pe&&pe.data&&(Se.data=pe.data),H[X]=Se,k++}r.attributes=H,r.attributesNum=k,r.index=B}function x(){let D=r.newAttributes;for(let O=0,U=D.length;O<U;O++)D[O]=0}function p(D){m(D,0)}function m(D,O){let U=r.newAttributes,B=r.enabledAttributes,H=r.attributeDivisors;U[D]=1,B[D]===0&&(n.enableVertexAttribArray(D),B[D]=1),H[D]!==O&&(n.vertexAttribDivisor(D,O),H[D]=
O)}function _(){let D=r.newAttributes,O=r.enabledAttributes;for(let U=0,B=O.length;U<B;U++)O[U]!==D[U]&&(n.disableVertexAttribArray(U),O[U]=0)}function A(D,O,U,B,H,Z,k){k===!0?n.vertexAttribIPointer(D,O,U,H,Z):n.vertexAttribPointer(D,O,U,B,H,Z)}function S(D,O,U,B){x();let H=B.attributes,Z=U.getAttributes(),k=O.defaultAttributeValues;for(let J in Z){let X=Z[J];if(X.location>=0){let ee=H[J];if(ee===
void 0&&(J==="instanceMatrix"&&D.instanceMatrix&&(ee=D.instanceMatrix),J==="instanceColor"&&D.instanceColor&&(ee=D.instanceColor)),ee!==void 0){let pe=ee.normalized,Se=ee.itemSize,Je=e.get(ee);if(Je===void 0)continue;let Q=Je.buffer,ye=Je.type,Me=Je.bytesPerElement,Pe=ye===n.INT||ye===n.UNSIGNED_INT||ee.gpuType===hu;if(ee.isInterleavedBufferAttribute){let xe=ee.data,ze=xe.isInterleavedBuffer===!0?
xe.stride:xe.itemSize,Bt=ee.offset;if(xe.isInstancedInterleavedBuffer||xe.isInstancedBufferAttribute){for(let De=0;De<X.locationSize;De++)m(X.location+De,xe.meshPerAttribute);D.isInstancedMesh!==!0&&B._maxInstanceCount===void 0&&(B._maxInstanceCount=xe.meshPerAttribute*xe.count)}else for(let De=0;De<X.locationSize;De++)p(X.location+De);n.bindBuffer(n.ARRAY_BUFFER,Q);for(let De=0;De<X.locationSize;De++)
A(X.location+De,Se/X.locationSize,ye,pe,ze*Me,(Bt+Se/X.locationSize*De)*Me,Pe)}else{if(ee.isInstancedBufferAttribute){for(let xe=0;xe<X.locationSize;xe++)m(X.location+xe,ee.meshPerAttribute);D.isInstancedMesh!==!0&&B._maxInstanceCount===void 0&&(B._maxInstanceCount=ee.meshPerAttribute*ee.count)}else for(let xe=0;xe<X.locationSize;xe++)p(X.location+xe);n.bindBuffer(n.ARRAY_BUFFER,Q);for(let xe=0;xe<
X.locationSize;xe++)A(X.location+xe,Se/X.locationSize,ye,pe,Se*Me,Se/X.locationSize*xe*Me,Pe)}}else if(k!==void 0){let pe=k[J];if(pe!==void 0)switch(pe.length){case 2:n.vertexAttrib2fv(X.location,pe);break;case 3:n.vertexAttrib3fv(X.location,pe);break;case 4:n.vertexAttrib4fv(X.location,pe);break;default:n.vertexAttrib1fv(X.location,pe)}}}}_()}function w(){C();for(let D in i){let O=i[D];for(let U in O){
let B=O[U];for(let H in B){let Z=B[H];for(let k in Z)u(Z[k].object),delete Z[k];delete B[H]}}delete i[D]}}function M(D){if(i[D.id]===void 0)return;let O=i[D.id];for(let U in O){let B=O[U];for(let H in B){let Z=B[H];for(let k in Z)u(Z[k].object),delete Z[k];delete B[H]}}delete i[D.id]}function y(D){for(let O in i){let U=i[O];for(let B in U){let H=U[B];if(H[D.id]===void 0)continue;let Z=H[D.id];for(let k in Z)
u(Z[k].object),delete Z[k];delete H[D.id]}}}function E(D){for(let O in i){let U=i[O],B=D.isInstancedMesh===!0?D.id:0,H=U[B];if(H!==void 0){for(let Z in H){let k=H[Z];for(let J in k)u(k[J].object),delete k[J];delete H[Z]}delete U[B],Object.keys(U).length===0&&delete i[O]}}}function C(){I(),o=!0,r!==s&&(r=s,c(r.object))}function I(){s.geometry=null,s.program=null,s.wireframe=!1}return{setup:a,reset:C,
resetDefaultState:I,dispose:w,releaseStatesOfGeometry:M,releaseStatesOfObject:E,releaseStatesOfProgram:y,initAttributes:x,enableAttribute:p,disableUnusedAttributes:_}}function FA(n,e,t){let i;function s(l){i=l}function r(l,c){n.drawArrays(i,l,c),t.update(c,i,1)}function o(l,c,u){u!==0&&(n.drawArraysInstanced(i,l,c,u),t.update(c,i,u))}function a(l,c,u){if(u===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(
i,l,0,c,0,u);let d=0;for(let f=0;f<u;f++)d+=c[f];t.update(d,i,1)}this.setMode=s,this.render=r,this.renderInstances=o,this.renderMultiDraw=a}function OA(n,e,t,i){let s;function r(){if(s!==void 0)return s;if(e.has("EXT_texture_filter_anisotropic")===!0){let y=e.get("EXT_texture_filter_anisotropic");s=n.getParameter(y.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else s=0;return s}function o(y){return!(y!==ri&&i.convert(
y)!==n.getParameter(n.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(y){let E=y===wi&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(y!==Nn&&y!==En&&!E&&i.convert(y)!==n.getParameter(n.IMPLEMENTATION_COLOR_READ_TYPE))}function l(y){if(y==="highp"){if(n.getShaderPrecisionFormat(n.VERTEX_SHADER,n.HIGH_FLOAT).precision>0&&n.getShaderPrecisionFormat(n.FRAGMENT_SHADER,n.
HIGH_FLOAT).precision>0)return"highp";y="mediump"}return y==="mediump"&&n.getShaderPrecisionFormat(n.VERTEX_SHADER,n.MEDIUM_FLOAT).precision>0&&n.getShaderPrecisionFormat(n.FRAGMENT_SHADER,n.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",u=l(c);u!==c&&(Ie("WebGLRenderer:",c,"not supported, using",u,"instead."),c=u);let h=t.reversedDepthBuffer===!0&&e.has(
"EXT_clip_control"),d=t.logarithmicDepthBuffer===!0&&h===!1;t.reversedDepthBuffer===!0&&h===!1&&Ie("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&h===!0&&Ie("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=n.getParameter(n.MAX_TEXTURE_IMAGE_UNITS),
g=n.getParameter(n.MAX_VERTEX_TEXTURE_IMAGE_UNITS),x=n.getParameter(n.MAX_TEXTURE_SIZE),p=n.getParameter(n.MAX_CUBE_MAP_TEXTURE_SIZE),m=n.getParameter(n.MAX_VERTEX_ATTRIBS),_=n.getParameter(n.MAX_VERTEX_UNIFORM_VECTORS),A=n.getParameter(n.MAX_VARYING_VECTORS),S=n.getParameter(n.MAX_FRAGMENT_UNIFORM_VECTORS),w=n.getParameter(n.MAX_SAMPLES),M=n.getParameter(n.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,
getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:d,reversedDepthBuffer:h,maxTextures:f,maxVertexTextures:g,maxTextureSize:x,maxCubemapSize:p,maxAttributes:m,maxVertexUniforms:_,maxVaryings:A,maxFragmentUniforms:S,maxSamples:w,samples:M}}function BA(n){let e=this,t=null,i=0,s=!1,r=!1,o=new Vn,a=new Ve,l={value:null,needsUpdate:!1};this.uniform=l,this.
numPlanes=0,this.numIntersection=0,this.init=function(h,d){let f=h.length!==0||d||i!==0||s;return s=d,i=h.length,f},this.beginShadows=function(){r=!0,u(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(h,d){t=u(h,d,0)},this.setState=function(h,d,f){let g=h.clippingPlanes,x=h.clipIntersection,p=h.clipShadows,m=n.get(h);if(!s||g===null||g.length===0||r&&!p)r?u(null):c();else{let _=r?
0:i,A=_*4,S=m.clippingState||null;l.value=S,S=u(g,d,A,f);for(let w=0;w!==A;++w)S[w]=t[w];m.clippingState=S,this.numIntersection=x?this.numPlanes:0,this.numPlanes+=_}};function c(){l.value!==t&&(l.value=t,l.needsUpdate=i>0),e.numPlanes=i,e.numIntersection=0}function u(h,d,f,g){let x=h!==null?h.length:0,p=null;if(x!==0){if(p=l.value,g!==!0||p===null){let m=f+x*4,_=d.matrixWorldInverse;a.getNormalMatrix(
_),(p===null||p.length<m)&&(p=new Float32Array(m));for(let A=0,S=f;A!==x;++A,S+=4)o.copy(h[A]).applyMatrix4(_,a),o.normal.toArray(p,S),p[S+3]=o.constant}l.value=p,l.needsUpdate=!0}return e.numPlanes=x,e.numIntersection=0,p}}var ox=256,GA=3,VA=20,wx=256,Tx=16,kA=3,zA=new T,HA=new Te,$u=class n{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new ju(e,"\
PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,i=.1,s=100,r={}){let{size:o=256,position:a=zA}=r,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),u=this._getSourceTarget(!0);t>0&&(u.texture.mipmapsAutoUpdate=!1);let h=l.autoClear,d=l.autoClearColor,f=l.autoClearDepth,g=l.autoClearStencil,x=e.background;l.autoClear=!0,l.autoClearColor=
!0,l.autoClearDepth=!0,l.autoClearStencil=!0,x===null&&(e.background=l.getClearColor(HA));let p=new Io(i,s,u);return p.position.copy(a),p.update(l,e),l.autoClear=h,l.autoClearColor=d,l.autoClearDepth=f,l.autoClearStencil=g,e.background=x,t>0&&(u.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this.
_fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.
dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(ox,il(e))}_fromTexture(e,t){e.mapping===xs||e.mapping===ks?this._setSize(e.image.length===0?ox:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let i=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),
this._applyPMREM(i),i}_allocateTarget(){let e=this._cubeSize,t=Qu(e,!1,!1),i=Math.log2(e)-GA;for(let s=0;s<=i;s++)t.texture.mipmaps.push({width:e>>s,height:e>>s});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,i=this._sourceTarget;return(i===null||i.width!==t||e&&i.depthBuffer===!1)&&(i!==null&&i.dispose(),this._sourceTarget=Qu(t,!0,e)),this.
_sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=WA(),this._integrationMaterial=XA());let t=this._cubeSize,i=e.texture.mipmaps.length-1,s=this._ggxMaterial.uniforms;s.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/Tx);for(let o=0;o<=i;o++){let a=n.lodToRoughness(o,i);if(o>
i-kA)r.roughness.value=a,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=a>0?Math.log2(t)+.5*Math.log2(6/(wx*Math.pow(a,4)))+.5:0;s.roughness.value=a,s.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=YA());let i=this._blurMaterial,s=i.uniforms,r=this._sourceTarget;s.sigma.value=Math.min(t,Math.
PI)/Math.SQRT2,s.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,i),s.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,i)}};function WA(){return Oo("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${wx}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function XA(){return Oo("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:Tx}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function YA(){return Oo("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${VA}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function ZA(n){let e=new WeakMap,t=new WeakMap,i=null;function s(d,f=!1){return d==null?null:f?o(d):r(d)}function r(d){if(d&&d.isTexture){let f=d.mapping;if(f===Ya||f===Za)if(e.has(d)){let g=e.get(d).texture;return a(g,d.mapping)}else{let g=d.image;if(g&&g.height>0){let x=new al(g.height);return x.fromEquirectangularTexture(n,d),e.set(d,x),d.addEventListener("dispose",c),a(x.texture,d.mapping)}else
return null}}return d}function o(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let f=d.mapping,g=f===Ya||f===Za,x=f===xs||f===ks;if(g||x){let p=t.get(d),m=p!==void 0?p.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==m)return i===null&&(i=new $u(n)),p=g?i.fromEquirectangular(d,p):i.fromCubemap(d,p),p.texture.pmremVersion=d.pmremVersion,t.set(d,p),p.texture;if(p!==void 0)return p.
texture;{let _=d.image;return g&&_&&_.height>0||x&&_&&l(_)?(i===null&&(i=new $u(n)),p=g?i.fromEquirectangular(d):i.fromCubemap(d),p.texture.pmremVersion=d.pmremVersion,t.set(d,p),d.addEventListener("dispose",u),p.texture):null}}}return d}function a(d,f){return f===Ya?d.mapping=xs:f===Za&&(d.mapping=ks),d}function l(d){let f=0,g=6;for(let x=0;x<g;x++)d[x]!==void 0&&f++;return f===g}function c(d){let f=d.
target;f.removeEventListener("dispose",c);let g=e.get(f);g!==void 0&&(e.delete(f),g.dispose())}function u(d){let f=d.target;f.removeEventListener("dispose",u);let g=t.get(f);g!==void 0&&(t.delete(f),g.dispose())}function h(){e=new WeakMap,t=new WeakMap,i!==null&&(i.dispose(),i=null)}return{get:s,dispose:h}}function KA(n){let e={};function t(i){if(e[i]!==void 0)return e[i];let s=n.getExtension(i);return e[i]=
s,s}return{has:function(i){return t(i)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(i){let s=t(i);return s===null&&ti("WebGLRenderer: "+i+" extension not supported."),s}}}function JA(n,e,t,i){let s={},r=new WeakMap,
o=new FinalizationRegistry(g=>delete s[g]);function a(g){l(g.target)}function l(g){g.index!==null&&e.remove(g.index);for(let p in g.attributes)e.remove(g.attributes[p]);g.removeEventListener("dispose",a),delete s[g.id],o.unregister(g);let x=r.get(g);x&&(e.remove(x),r.delete(g)),i.releaseStatesOfGeometry(g),g.isInstancedBufferGeometry===!0&&delete g._maxInstanceCount,t.memory.geometries--}function c(g,x){
return s[x.id]!==void 0||(x.addEventListener("dispose",a),s[x.id]=new WeakRef(x),o.register(x,x.id,x),t.memory.geometries++),x}function u(g){let x=g.attributes;for(let p in x)e.update(x[p],n.ARRAY_BUFFER)}function h(g){let x=g.index,p=g.attributes.position,m=0;if(p===void 0)return;let _=x!==null?x.count:p.count-1,A=p.count>=65535?Eo:Mo,S=new A(Math.ceil(_/3)*6,1),w=S.array;if(x!==null){let y=x.array;
m=x.version;for(let E=0,C=0;E<_;E+=3){let I=y[E+0],D=y[E+1],O=y[E+2];w[C++]=I,w[C++]=D,w[C++]=D,w[C++]=O,w[C++]=O,w[C++]=I}}else{m=p.version;for(let y=0,E=0;y<_;y+=3){let C=y+0,I=y+1,D=y+2;w[E++]=C,w[E++]=I,w[E++]=I,w[E++]=D,w[E++]=D,w[E++]=C}}S.version=m;let M=r.get(g);M&&e.remove(M),r.set(g,S)}function d(g){let x=r.get(g);if(x){let p=g.index;p!==null&&x.version<p.version&&h(g)}else h(g);return r.
get(g)}function f(){for(let g in s){let x=s[g].deref();x!==void 0&&l(x)}}return{get:c,update:u,getWireframeAttribute:d,dispose:f}}function qA(n,e,t){let i;function s(h){i=h}let r,o;function a(h){r=h.type,o=h.bytesPerElement}function l(h,d){n.drawElements(i,d,r,h*o),t.update(d,i,1)}function c(h,d,f){f!==0&&(n.drawElementsInstanced(i,d,r,h*o,f),t.update(d,i,f))}function u(h,d,f){if(f===0)return;e.get(
"WEBGL_multi_draw").multiDrawElementsWEBGL(i,d,0,r,h,0,f);let x=0;for(let p=0;p<f;p++)x+=d[p];t.update(x,i,1)}this.setMode=s,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=u}function jA(n){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function i(r,o,a){switch(t.calls++,o){case n.TRIANGLES:t.triangles+=a*(r/3);break;case n.LINES:t.lines+=
a*(r/2);break;case n.LINE_STRIP:t.lines+=a*(r-1);break;case n.LINE_LOOP:t.lines+=a*r;break;case n.POINTS:t.points+=a*r;break;default:Le("WebGLInfo: Unknown draw mode:",o);break}}function s(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:s,update:i}}function QA(n,e,t){let i=new WeakMap,s=new je;function r(o,a,l){let c=o.morphTargetInfluences,
u=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,h=u!==void 0?u.length:0,d=i.get(a);if(d===void 0||d.count!==h){let C=function(){y.dispose(),i.delete(a),a.removeEventListener("dispose",C)};d!==void 0&&d.texture.dispose();let f=a.morphAttributes.position!==void 0,g=a.morphAttributes.normal!==void 0,x=a.morphAttributes.color!==void 0,p=a.morphAttributes.position||[],m=a.
morphAttributes.normal||[],_=a.morphAttributes.color||[],A=0;f===!0&&(A=1),g===!0&&(A=2),x===!0&&(A=3);let S=a.attributes.position.count*A,w=1;S>e.maxTextureSize&&(w=Math.ceil(S/e.maxTextureSize),S=e.maxTextureSize);let M=new Float32Array(S*w*4*h),y=new Ea(M,S,w,h);y.type=En,y.needsUpdate=!0;let E=A*4;for(let I=0;I<h;I++){let D=p[I],O=m[I],U=_[I],B=S*w*4*I;for(let H=0;H<D.count;H++){let Z=H*E;f===
!0&&(s.fromBufferAttribute(D,H),M[B+Z+0]=s.x,M[B+Z+1]=s.y,M[B+Z+2]=s.z,M[B+Z+3]=0),g===!0&&(s.fromBufferAttribute(O,H),M[B+Z+4]=s.x,M[B+Z+5]=s.y,M[B+Z+6]=s.z,M[B+Z+7]=0),x===!0&&(s.fromBufferAttribute(U,H),M[B+Z+8]=s.x,M[B+Z+9]=s.y,M[B+Z+10]=s.z,M[B+Z+11]=U.itemSize===4?s.w:1)}}d={count:h,texture:y,size:new be(S,w)},i.set(a,d),a.addEventListener("dispose",C)}if(o.isInstancedMesh===!0&&o.morphTexture!==
null)l.getUniforms().setValue(n,"morphTexture",o.morphTexture,t);else{let f=0;for(let x=0;x<c.length;x++)f+=c[x];let g=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(n,"morphTargetBaseInfluence",g),l.getUniforms().setValue(n,"morphTargetInfluences",c)}l.getUniforms().setValue(n,"morphTargetsTexture",d.texture,t),l.getUniforms().setValue(n,"morphTargetsTextureSize",d.size)}return{update:r}}function $A(n,e,t,i,s){
let r=new WeakMap;function o(c){let u=s.render.frame,h=c.geometry,d=e.get(c,h);if(r.get(d)!==u&&(e.update(d),r.set(d,u)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),r.get(c)!==u&&(t.update(c.instanceMatrix,n.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,n.ARRAY_BUFFER),r.set(c,u))),c.isSkinnedMesh){let f=c.skeleton;r.get(f)!==u&&(f.update(),
r.set(f,u))}return d}function a(){r=new WeakMap}function l(c){let u=c.target;u.removeEventListener("dispose",l),i.releaseStatesOfObject(u),t.remove(u.instanceMatrix),u.instanceColor!==null&&t.remove(u.instanceColor)}return{update:o,dispose:a}}var ew={[Ff]:"LINEAR_TONE_MAPPING",[Of]:"REINHARD_TONE_MAPPING",[Bf]:"CINEON_TONE_MAPPING",[Gf]:"ACES_FILMIC_TONE_MAPPING",[kf]:"AGX_TONE_MAPPING",[zf]:"NEUT\
RAL_TONE_MAPPING",[Vf]:"CUSTOM_TONE_MAPPING"};function tw(n,e,t,i,s,r){let o=new kn(e,t,{type:n,depthBuffer:s,stencilBuffer:r,samples:i?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,u=new it;u.setAttribute("position",new He([-1,3,0,-1,-1,0,3,-1,0],3)),u.setAttribute("uv",new He([0,2,0,0,2,0],2));let h=new Qc(
{uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),d=new ae(u,h),f=new wr(-1,1,1,-1,0,1),g=null,x=null,p=!1,m,_=null,A=[],S=!1,w=performance.now();this.setSize=function(M,y){o.setSize(M,y),a!==null&&a.setSize(M,y),l!==null&&l.setSize(M,y);for(let E=0;E<A.length;E++){let C=A[E];C.setSize&&C.setSize(M,y)}},this.setEffects=function(M){A=M,S=A.length>0&&A[0].isRenderPass===!0;let y=o.width,E=o.height;A.length>0&&a===
null&&(a=new kn(y,E,{type:wi,depthBuffer:!1,stencilBuffer:!1}),l=new kn(y,E,{type:wi,depthBuffer:!1,stencilBuffer:!1}));let C=s===!0&&A.some(I=>I.needsDepthTexture===!0);C!==(o.depthTexture!==null)&&(C===!0&&c===null&&(c=new hs(y,E),r===!0&&(c.format=Yi,c.type=Pr)),o.dispose(),o.depthTexture=C?c:null,o.resolveDepthBuffer=C,o.storeMultisampledDepthBuffer=C);for(let I=0;I<A.length;I++){let D=A[I];D.
setSize&&D.setSize(y,E),C&&D.needsDepthTexture===!0&&D.setDepthTexture&&D.setDepthTexture(c)}},this.begin=function(M,y){if(p||M.toneMapping===Wi&&A.length===0)return!1;if(_=y,y!==null){let E=y.width,C=y.height;(o.width!==E||o.height!==C)&&this.setSize(E,C)}return S===!1&&M.setRenderTarget(o),m=M.toneMapping,M.toneMapping=Wi,!0},this.hasRenderPass=function(){return S},this.end=function(M){M.toneMapping=
m,p=!0;let y=performance.now(),E=(y-w)/1e3;w=y;let C=o,I=a;for(let D=0;D<A.length;D++){let O=A[D];O.enabled!==!1&&(O.render(M,I,C,E),O.needsSwap!==!1&&(C=I,I=I===a?l:a))}if(g!==M.outputColorSpace||x!==M.toneMapping){g=M.outputColorSpace,x=M.toneMapping,h.defines={},qe.getTransfer(g)===ct&&(h.defines.SRGB_TRANSFER="");let D=ew[x];D&&(h.defines[D]=""),h.needsUpdate=!0}h.uniforms.tDiffuse.value=C.texture,
M.setRenderTarget(_),M.render(d,f),_=null,p=!1},this.isCompositing=function(){return p},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),u.dispose(),h.dispose()}}var Rx=new qt,Ix=new hs(1,1),Cx=new Ca(1),Nx=new Ea,Px=new Zc,Lx=new Ia,ax=[],lx=[],cx=new Float32Array(16),ux=new Float32Array(9),hx=new Float32Array(4);function Bo(n,e,t){let i=n[0];if(i<=
0||i>0)return n;let s=e*t,r=ax[s];if(r===void 0&&(r=new Float32Array(s),ax[s]=r),e!==0){i.toArray(r,0);for(let o=1,a=0;o!==e;++o)a+=t,n[o].toArray(r,a)}return r}function Yt(n,e){if(n.length!==e.length)return!1;for(let t=0,i=n.length;t<i;t++)if(n[t]!==e[t])return!1;return!0}function Zt(n,e){for(let t=0,i=e.length;t<i;t++)n[t]=e[t]}function th(n,e){let t=lx[e];t===void 0&&(t=new Int32Array(e),lx[e]=
t);for(let i=0;i!==e;++i)t[i]=n.allocateTextureUnit();return t}function nw(n,e){let t=this.cache;t[0]!==e&&(n.uniform1f(this.addr,e),t[0]=e)}function iw(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(Yt(t,e))return;n.uniform2fv(this.addr,e),Zt(t,e)}}function sw(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||
t[2]!==e.z)&&(n.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(n.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(Yt(t,e))return;n.uniform3fv(this.addr,e),Zt(t,e)}}function rw(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=
e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Yt(t,e))return;n.uniform4fv(this.addr,e),Zt(t,e)}}function ow(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(Yt(t,e))return;n.uniformMatrix2fv(this.addr,!1,e),Zt(t,e)}else{if(Yt(t,i))return;hx.set(i),n.uniformMatrix2fv(this.addr,!1,hx),Zt(t,i)}}function aw(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(Yt(t,e))return;n.uniformMatrix3fv(this.addr,
!1,e),Zt(t,e)}else{if(Yt(t,i))return;ux.set(i),n.uniformMatrix3fv(this.addr,!1,ux),Zt(t,i)}}function lw(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(Yt(t,e))return;n.uniformMatrix4fv(this.addr,!1,e),Zt(t,e)}else{if(Yt(t,i))return;cx.set(i),n.uniformMatrix4fv(this.addr,!1,cx),Zt(t,i)}}function cw(n,e){let t=this.cache;e=Number(e),t[0]!==e&&(n.uniform1i(this.addr,e),t[0]=e)}function uw(n,e){
let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(Yt(t,e))return;n.uniform2iv(this.addr,e),Zt(t,e)}}function hw(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(Yt(t,e))return;n.uniform3iv(this.addr,e),Zt(t,e)}}function dw(n,e){let t=this.
cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Yt(t,e))return;n.uniform4iv(this.addr,e),Zt(t,e)}}function fw(n,e){let t=this.cache;t[0]!==e&&(n.uniform1ui(this.addr,e),t[0]=e)}function pw(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2ui(this.addr,e.x,e.y),t[0]=
e.x,t[1]=e.y);else{if(Yt(t,e))return;n.uniform2uiv(this.addr,e),Zt(t,e)}}function mw(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(Yt(t,e))return;n.uniform3uiv(this.addr,e),Zt(t,e)}}function gw(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4ui(this.
addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Yt(t,e))return;n.uniform4uiv(this.addr,e),Zt(t,e)}}function nh(n){return n.version===0&&(n.compareFunction=$f,n.needsUpdate=!0),n}function yw(n,e,t){let i=this.cache,s=t.allocateTextureUnit();i[0]!==s&&(n.uniform1i(this.addr,s),i[0]=s);let r;this.type===n.SAMPLER_2D_SHADOW?r=nh(Ix):r=Rx,t.setTexture2D(e||r,s)}function xw(n,e,t){let i=this.
cache,s=t.allocateTextureUnit();i[0]!==s&&(n.uniform1i(this.addr,s),i[0]=s),t.setTexture3D(e||Px,s)}function _w(n,e,t){let i=this.cache,s=t.allocateTextureUnit();i[0]!==s&&(n.uniform1i(this.addr,s),i[0]=s);let r;this.type===n.SAMPLER_CUBE_SHADOW?r=nh(Cx):r=Lx,t.setTextureCube(e||r,s)}function bw(n,e,t){let i=this.cache,s=t.allocateTextureUnit();i[0]!==s&&(n.uniform1i(this.addr,s),i[0]=s),t.setTexture2DArray(
e||Nx,s)}function Sw(n){switch(n){case 5126:return nw;case 35664:return iw;case 35665:return sw;case 35666:return rw;case 35674:return ow;case 35675:return aw;case 35676:return lw;case 5124:case 35670:return cw;case 35667:case 35671:return uw;case 35668:case 35672:return hw;case 35669:case 35673:return dw;case 5125:return fw;case 36294:return pw;case 36295:return mw;case 36296:return gw;case 35678:case 36198:case 36298:case 36306:case 35682:
return yw;case 35679:case 36299:case 36307:return xw;case 35680:case 36300:case 36308:case 36293:return _w;case 36289:case 36303:case 36311:case 36292:return bw}}function vw(n,e){n.uniform1fv(this.addr,e)}function Mw(n,e){let t=Bo(e,this.size,2);n.uniform2fv(this.addr,t)}function Ew(n,e){let t=Bo(e,this.size,3);n.uniform3fv(this.addr,t)}function Aw(n,e){let t=Bo(e,this.size,4);n.uniform4fv(this.addr,
t)}function ww(n,e){let t=Bo(e,this.size,4);n.uniformMatrix2fv(this.addr,!1,t)}function Tw(n,e){let t=Bo(e,this.size,9);n.uniformMatrix3fv(this.addr,!1,t)}function Rw(n,e){let t=Bo(e,this.size,16);n.uniformMatrix4fv(this.addr,!1,t)}function Iw(n,e){n.uniform1iv(this.addr,e)}function Cw(n,e){n.uniform2iv(this.addr,e)}function Nw(n,e){n.uniform3iv(this.addr,e)}function Pw(n,e){n.uniform4iv(this.addr,
e)}function Lw(n,e){n.uniform1uiv(this.addr,e)}function Dw(n,e){n.uniform2uiv(this.addr,e)}function Uw(n,e){n.uniform3uiv(this.addr,e)}function Fw(n,e){n.uniform4uiv(this.addr,e)}function Ow(n,e,t){let i=this.cache,s=e.length,r=th(t,s);Yt(i,r)||(n.uniform1iv(this.addr,r),Zt(i,r));let o;this.type===n.SAMPLER_2D_SHADOW?o=nh(Ix):o=Rx;for(let a=0;a!==s;++a)t.setTexture2D(e[a]||o,r[a])}function Bw(n,e,t){
let i=this.cache,s=e.length,r=th(t,s);Yt(i,r)||(n.uniform1iv(this.addr,r),Zt(i,r));for(let o=0;o!==s;++o)t.setTexture3D(e[o]||Px,r[o])}function Gw(n,e,t){let i=this.cache,s=e.length,r=th(t,s);Yt(i,r)||(n.uniform1iv(this.addr,r),Zt(i,r));let o;this.type===n.SAMPLER_CUBE_SHADOW?o=nh(Cx):o=Lx;for(let a=0;a!==s;++a)t.setTextureCube(e[a]||o,r[a])}function Vw(n,e,t){let i=this.cache,s=e.length,r=th(t,s);
Yt(i,r)||(n.uniform1iv(this.addr,r),Zt(i,r));for(let o=0;o!==s;++o)t.setTexture2DArray(e[o]||Nx,r[o])}function kw(n){switch(n){case 5126:return vw;case 35664:return Mw;case 35665:return Ew;case 35666:return Aw;case 35674:return ww;case 35675:return Tw;case 35676:return Rw;case 5124:case 35670:return Iw;case 35667:case 35671:return Cw;case 35668:case 35672:return Nw;case 35669:case 35673:return Pw;case 5125:
return Lw;case 36294:return Dw;case 36295:return Uw;case 36296:return Fw;case 35678:case 36198:case 36298:case 36306:case 35682:return Ow;case 35679:case 36299:case 36307:return Bw;case 35680:case 36300:case 36308:case 36293:return Gw;case 36289:case 36303:case 36311:case 36292:return Vw}}var fp=class{constructor(e,t,i){this.id=e,this.addr=i,this.cache=[],this.type=t.type,this.setValue=Sw(t.type)}},
pp=class{constructor(e,t,i){this.id=e,this.addr=i,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=kw(t.type)}},mp=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,i){let s=this.seq;for(let r=0,o=s.length;r!==o;++r){let a=s[r];a.setValue(e,t[a.id],i)}}},up=/(\w+)(\])?(\[|\.)?/g;function dx(n,e){n.seq.push(e),n.map[e.id]=e}function zw(n,e,t){let i=n.name,s=i.length;for(up.
lastIndex=0;;){let r=up.exec(i),o=up.lastIndex,a=r[1],l=r[2]==="]",c=r[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===s){dx(t,c===void 0?new fp(a,n,e):new pp(a,n,e));break}else{let h=t.map[a];h===void 0&&(h=new mp(a),dx(t,h)),t=h}}}var Fo=class{constructor(e,t){this.seq=[],this.map={};let i=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<i;++o){let a=e.getActiveUniform(t,o),l=e.getUniformLocation(
t,a.name);zw(a,l,this)}let s=[],r=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?s.push(o):r.push(o);s.length>0&&(this.seq=s.concat(r))}setValue(e,t,i,s){let r=this.map[t];r!==void 0&&r.setValue(e,i,s)}setOptional(e,t,i){let s=t[i];s!==void 0&&this.setValue(e,i,s)}static upload(e,t,i,s){for(let r=0,o=t.length;r!==o;++r){let a=t[r],
l=i[a.id];l.needsUpdate!==!1&&a.setValue(e,l.value,s)}}static seqWithValue(e,t){let i=[];for(let s=0,r=e.length;s!==r;++s){let o=e[s];o.id in t&&i.push(o)}return i}};function fx(n,e,t){let i=n.createShader(e);return n.shaderSource(i,t),n.compileShader(i),i}var Hw=37297,Ww=0;function Xw(n,e){let t=n.split(`
`),i=[],s=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let o=s;o<r;o++){let a=o+1;i.push(`${a===e?">":" "} ${a}: ${t[o]}`)}return i.join(`
`)}var px=new Ve;function Yw(n){qe._getMatrix(px,qe.workingColorSpace,n);let e=`mat3( ${px.elements.map(t=>t.toFixed(4))} )`;switch(qe.getTransfer(n)){case va:return[e,"LinearTransferOETF"];case ct:return[e,"sRGBTransferOETF"];default:return Ie("WebGLProgram: Unsupported color space: ",n),[e,"LinearTransferOETF"]}}function mx(n,e,t){let i=n.getShaderParameter(e,n.COMPILE_STATUS),r=(n.getShaderInfoLog(
e)||"").trim();if(i&&r==="")return"";let o=/ERROR: 0:(\d+)/.exec(r);if(o){let a=parseInt(o[1]);return t.toUpperCase()+`

`+r+`

`+Xw(n.getShaderSource(e),a)}else return r}function Zw(n,e){let t=Yw(e);return[`vec4 ${n}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var Kw={[Ff]:"Linear",[Of]:"Reinhard",[Bf]:"Cineon",[Gf]:"ACESFilmic",[kf]:"AgX",[zf]:"Neutral",[Vf]:"Custom"};function Jw(n,e){let t=Kw[e];return t===void 0?(Ie("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+n+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+n+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var qu=new T;function qw(){qe.getLuminanceCoefficients(qu);
let n=qu.x.toFixed(4),e=qu.y.toFixed(4),t=qu.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${n}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function jw(n){return[n.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",n.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(ol).join(`
`)}function Qw(n){let e=[];for(let t in n){let i=n[t];i!==!1&&e.push("#define "+t+" "+i)}return e.join(`
`)}function $w(n,e){let t={},i=n.getProgramParameter(e,n.ACTIVE_ATTRIBUTES);for(let s=0;s<i;s++){let r=n.getActiveAttrib(e,s),o=r.name,a=1;r.type===n.FLOAT_MAT2&&(a=2),r.type===n.FLOAT_MAT3&&(a=3),r.type===n.FLOAT_MAT4&&(a=4),t[o]={type:r.type,location:n.getAttribLocation(e,o),locationSize:a}}return t}function ol(n){return n!==""}function gx(n,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;
return n.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,
e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function yx(n,e){return n.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).
replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var eT=/^[ \t]*#include +<([\w\d./]+)>/gm;function gp(n){return n.replace(eT,tT)}function tT(n,e){let t=Ke[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return gp(t)}var nT=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;
function xx(n){return n.replace(nT,iT)}function iT(n,e,t,i){let s="";for(let r=parseInt(e);r<parseInt(t);r++)s+=i.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return s}function _x(n){let e=`precision ${n.precision} float;
	precision ${n.precision} int;
	precision ${n.precision} sampler2D;
	precision ${n.precision} samplerCube;
	precision ${n.precision} sampler3D;
	precision ${n.precision} sampler2DArray;
	precision ${n.precision} sampler2DShadow;
	precision ${n.precision} samplerCubeShadow;
	precision ${n.precision} sampler2DArrayShadow;
	precision ${n.precision} isampler2D;
	precision ${n.precision} isampler3D;
	precision ${n.precision} isamplerCube;
	precision ${n.precision} isampler2DArray;
	precision ${n.precision} usampler2D;
	precision ${n.precision} usampler3D;
	precision ${n.precision} usamplerCube;
	precision ${n.precision} usampler2DArray;
	`;return n.precision==="highp"?e+=`
#define HIGH_PRECISION`:n.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:n.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var sT={[Xa]:"SHADOWMAP_TYPE_PCF",[No]:"SHADOWMAP_TYPE_VSM"};function rT(n){return sT[n.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var oT={[ks]:"ENVMAP_MODE_REFRACTION"};function aT(n){return n.envMap===!1?"ENVMAP_MODE_REFLECTION":oT[n.envMapMode]||"ENVMAP_MODE_REFLECTION"}var lT={[cu]:"ENVMAP_BLENDING_MULTIPLY",[By]:"ENVMAP_BLENDING_MIX",[Gy]:"ENVMAP_BLENDING_ADD"};function cT(n){
return n.envMap===!1?"ENVMAP_BLENDING_NONE":lT[n.combine]||"ENVMAP_BLENDING_NONE"}function uT(n,e,t,i){let s=n.getContext(),r=t.defines,o=t.vertexShader,a=t.fragmentShader,l=rT(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",u=aT(t),h=cT(t),d=jw(t),f=Qw(r),g=s.createProgram(),x,p,m=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(x=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(ol).join(`
`),x.length>0&&(x+=`
`),p=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(ol).join(`
`),p.length>0&&(p+=`
`)):(x=[_x(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#defin\
e USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+u:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTS\
PACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE\
_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#def\
ine USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?
"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?
"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHN\
ESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:
"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NOR\
MAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_\
MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#def\
ine USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribu\
te mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif",
"#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(ol).join(`
`),p=[_x(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+u:"",t.envMap?"#define "+h:"",t.envMapPMREM?"#de\
fine ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define US\
E_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_\
ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE\
_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define US\
E_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#defin\
e USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?
"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==Wi?"#define TONE_MAPPING":"",t.toneMapping!==Wi?Ke.tonemapping_pars_fragment:
"",t.toneMapping!==Wi?Jw("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",Ke.colorspace_pars_fragment,Zw("linearToOutputTexel",t.outputColorSpace),qw(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(ol).join(`
`)),o=gp(o),o=gx(o,t),o=yx(o,t),a=gp(a),a=gx(a,t),a=yx(a,t),o=xx(o),a=xx(a),t.isRawShaderMaterial!==!0&&(m=`#version 300 es
`,x=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+x,p=["#define varying in",t.glslVersion===np?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===np?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEX\
T textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+p);let _=m+x+o,A=m+p+a,S=fx(s,s.VERTEX_SHADER,_),w=fx(s,s.FRAGMENT_SHADER,A);s.attachShader(g,S),s.attachShader(g,w),t.index0AttributeName!==void 0?s.bindAttribLocation(g,0,t.index0AttributeName):t.hasPositionAttribute===!0&&s.bindAttribLocation(g,0,"position"),s.linkProgram(g);function M(I){if(n.debug.checkShaderErrors){let D=s.getProgramInfoLog(g)||"",O=s.getShaderInfoLog(S)||"",U=s.getShaderInfoLog(
w)||"",B=D.trim(),H=O.trim(),Z=U.trim(),k=!0,J=!0;if(s.getProgramParameter(g,s.LINK_STATUS)===!1)if(k=!1,typeof n.debug.onShaderError=="function")n.debug.onShaderError(s,g,S,w);else{let X=mx(s,S,"vertex"),ee=mx(s,w,"fragment");Le("WebGLProgram: Shader Error "+s.getError()+" - VALIDATE_STATUS "+s.getProgramParameter(g,s.VALIDATE_STATUS)+`

Material Name: `+I.name+`
Material Type: `+I.type+`

Program Info Log: `+B+`
`+X+`
`+ee)}else B!==""?Ie("WebGLProgram: Program Info Log:",B):(H===""||Z==="")&&(J=!1);J&&(I.diagnostics={runnable:k,programLog:B,vertexShader:{log:H,prefix:x},fragmentShader:{log:Z,prefix:p}})}s.deleteShader(S),s.deleteShader(w),y=new Fo(s,g),E=$w(s,g)}let y;this.getUniforms=function(){return y===void 0&&M(this),y};let E;this.getAttributes=function(){return E===void 0&&M(this),E};let C=t.rendererExtensionParallelShaderCompile===
!1;return this.isReady=function(){return C===!1&&(C=s.getProgramParameter(g,Hw)),C},this.destroy=function(){i.releaseStatesOfProgram(this),s.deleteProgram(g),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=Ww++,this.cacheKey=e,this.usedTimes=1,this.program=g,this.vertexShader=S,this.fragmentShader=w,this}var hT=0,yp=class{constructor(){this.shaderCache=new Map,this.materialCache=
new Map}update(e,t,i){let s=this._getShaderCacheForMaterial(e);return s.has(t)===!1&&(s.add(t),t.usedTimes++),s.has(i)===!1&&(s.add(i),i.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let i of t)i.usedTimes--,i.usedTimes===0&&this.shaderCache.delete(i.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){
return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,i=t.get(e);return i===void 0&&(i=new Set,t.set(e,i)),i}_getShaderStage(e){let t=this.shaderCache,i=t.get(e);return i===void 0&&(i=new xp(e),t.set(e,i)),i}},xp=class{constructor(e){this.id=hT++,this.code=e,this.usedTimes=0}};function dT(n){
return n===zs||n===$a||n===el}function fT(n,e,t,i,s,r){let o=new So,a=new yp,l=new Set,c=[],u=new Map,h=i.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"\
matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(y){return l.add(y),y===0?"uv":`uv${y}`}function g(y,E,C,I,D,O){let U=I.fog,B=D.geometry,H=y.isMeshStandardMaterial||y.isMeshLambertMaterial||y.isMeshPhongMaterial?I.environment:null,Z=y.isMeshStandardMaterial||y.isMeshLambertMaterial&&!y.envMap||y.isMeshPhongMaterial&&
!y.envMap,k=e.get(y.envMap||H,Z),J=d[y.type],X=i.precision;y.precision!==null&&(X=i.getMaxPrecision(y.precision),X!==y.precision&&Ie("WebGLProgram.getParameters:",y.precision,"not supported, using",X,"instead."));let ee=B.morphAttributes.position||B.morphAttributes.normal||B.morphAttributes.color,pe=ee!==void 0?ee.length:0,Se=0;B.morphAttributes.position!==void 0&&(Se=1),B.morphAttributes.normal!==
void 0&&(Se=2),B.morphAttributes.color!==void 0&&(Se=3);let Je,Q,ye,Me;if(J){let ge=An[J];Je=ge.vertexShader,Q=ge.fragmentShader}else{Je=y.vertexShader,Q=y.fragmentShader;let ge=a.getVertexShaderStage(y),Ye=a.getFragmentShaderStage(y);a.update(y,ge,Ye),ye=ge.id,Me=Ye.id}let Pe=n.getRenderTarget(),xe=n.state.buffers.depth.getReversed(),ze=D.isInstancedMesh===!0,Bt=D.isBatchedMesh===!0,De=!!y.map,ut=!!y.
matcap,Mt=!!k,tt=Mt&&k.isPMREMTexture===!0,en=!!y.aoMap,Lt=!!y.lightMap,Yn=!!y.bumpMap&&y.wireframe===!1,Et=!!y.normalMap,ui=!!y.displacementMap,tn=!!y.emissiveMap,On=!!y.metalnessMap,Zn=!!y.roughnessMap,Kn=y.anisotropy>0,F=y.clearcoat>0,Jn=y.diffuseRoughness>0,At=y.dispersion>0,wt=y.retroreflectivity>0,le=y.iridescence>0,zt=y.sheen>0,Ue=y.transmission>0,ke=Kn&&!!y.anisotropyMap,R=F&&!!y.clearcoatMap,
b=F&&!!y.clearcoatNormalMap,G=F&&!!y.clearcoatRoughnessMap,te=Jn&&!!y.diffuseRoughnessMap,$=le&&!!y.iridescenceMap,re=le&&!!y.iridescenceThicknessMap,ce=zt&&!!y.sheenColorMap,q=zt&&!!y.sheenRoughnessMap,j=!!y.specularMap,oe=!!y.specularColorMap,ve=!!y.specularIntensityMap,N=Ue&&!!y.transmissionMap,K=Ue&&!!y.thicknessMap,ne=!!y.gradientMap,se=!!y.alphaMap,fe=y.alphaTest>0,me=!!y.alphaHash,Fe=!!y.extensions,
ie=Wi;y.toneMapped&&(Pe===null||Pe.isXRRenderTarget===!0)&&(ie=n.toneMapping);let Xe=tt?k.isCompressedCubeTexture?k.image[0].mipmaps:k.mipmaps:null,Re={shaderID:J,shaderType:y.type,shaderName:y.name,vertexShader:Je,fragmentShader:Q,defines:y.defines,customVertexShaderID:ye,customFragmentShaderID:Me,isRawShaderMaterial:y.isRawShaderMaterial===!0,glslVersion:y.glslVersion,precision:X,batching:Bt,batchingColor:Bt&&
D._colorsTexture!==null,instancing:ze,instancingColor:ze&&D.instanceColor!==null,instancingMorph:ze&&D.morphTexture!==null,outputColorSpace:Pe===null?n.outputColorSpace:Pe.isXRRenderTarget===!0?Pe.texture.colorSpace:qe.workingColorSpace,alphaToCoverage:!!y.alphaToCoverage,map:De,matcap:ut,envMap:Mt,envMapMode:Mt&&k.mapping,envMapPMREM:tt,envMapMaxLod:tt?Xe.length-1:null,envMapSize:tt?Xe[0].width:null,
aoMap:en,lightMap:Lt,bumpMap:Yn,normalMap:Et,displacementMap:ui,emissiveMap:tn,normalMapObjectSpace:Et&&y.normalMapType===Hy,normalMapTangentSpace:Et&&y.normalMapType===nl,packedNormalMap:Et&&y.normalMapType===nl&&dT(y.normalMap.format),metalnessMap:On,roughnessMap:Zn,anisotropy:Kn,anisotropyMap:ke,clearcoat:F,clearcoatMap:R,clearcoatNormalMap:b,clearcoatRoughnessMap:G,diffuseRoughness:Jn,diffuseRoughnessMap:te,
dispersion:At,retroreflection:wt,iridescence:le,iridescenceMap:$,iridescenceThicknessMap:re,sheen:zt,sheenColorMap:ce,sheenRoughnessMap:q,specularMap:j,specularColorMap:oe,specularIntensityMap:ve,transmission:Ue,transmissionMap:N,thicknessMap:K,gradientMap:ne,opaque:y.transparent===!1&&y.blending===Po&&y.alphaToCoverage===!1,alphaMap:se,alphaTest:fe,alphaHash:me,combine:y.combine,mapUv:De&&f(y.map.
channel),aoMapUv:en&&f(y.aoMap.channel),lightMapUv:Lt&&f(y.lightMap.channel),bumpMapUv:Yn&&f(y.bumpMap.channel),normalMapUv:Et&&f(y.normalMap.channel),displacementMapUv:ui&&f(y.displacementMap.channel),emissiveMapUv:tn&&f(y.emissiveMap.channel),metalnessMapUv:On&&f(y.metalnessMap.channel),roughnessMapUv:Zn&&f(y.roughnessMap.channel),anisotropyMapUv:ke&&f(y.anisotropyMap.channel),clearcoatMapUv:R&&
f(y.clearcoatMap.channel),clearcoatNormalMapUv:b&&f(y.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:G&&f(y.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:te&&f(y.diffuseRoughnessMap.channel),iridescenceMapUv:$&&f(y.iridescenceMap.channel),iridescenceThicknessMapUv:re&&f(y.iridescenceThicknessMap.channel),sheenColorMapUv:ce&&f(y.sheenColorMap.channel),sheenRoughnessMapUv:q&&f(y.sheenRoughnessMap.
channel),specularMapUv:j&&f(y.specularMap.channel),specularColorMapUv:oe&&f(y.specularColorMap.channel),specularIntensityMapUv:ve&&f(y.specularIntensityMap.channel),transmissionMapUv:N&&f(y.transmissionMap.channel),thicknessMapUv:K&&f(y.thicknessMap.channel),alphaMapUv:se&&f(y.alphaMap.channel),vertexTangents:!!B.attributes.tangent&&(Et||Kn),vertexNormals:!!B.attributes.normal,vertexColors:y.vertexColors,
vertexAlphas:y.vertexColors===!0&&!!B.attributes.color&&B.attributes.color.itemSize===4,pointsUvs:D.isPoints===!0&&!!B.attributes.uv&&(De||se),fog:!!U,useFog:y.fog===!0,fogExp2:!!U&&U.isFogExp2,flatShading:y.wireframe===!1&&(y.flatShading===!0||B.attributes.normal===void 0&&Et===!1&&(y.isMeshLambertMaterial||y.isMeshPhongMaterial||y.isMeshStandardMaterial||y.isMeshPhysicalMaterial)),sizeAttenuation:y.
sizeAttenuation===!0,logarithmicDepthBuffer:h,reversedDepthBuffer:xe,skinning:D.isSkinnedMesh===!0,hasPositionAttribute:B.attributes.position!==void 0,morphTargets:B.morphAttributes.position!==void 0,morphNormals:B.morphAttributes.normal!==void 0,morphColors:B.morphAttributes.color!==void 0,morphTargetsCount:pe,morphTextureStride:Se,numSunLights:E.sun.length,numDirLights:E.directional.length,numPointLights:E.
point.length,numSpotLights:E.spot.length,numSpotLightMaps:E.spotLightMap.length,numRectAreaLights:E.rectArea.length,numHemiLights:E.hemi.length,numSunLightShadows:E.sunShadowMap.length,numDirLightShadows:E.directionalShadowMap.length,numPointLightShadows:E.pointShadowMap.length,numSpotLightShadows:E.spotShadowMap.length,numSpotLightShadowsWithMaps:E.numSpotLightShadowsWithMaps,numLightProbeGrids:O.
filter(ge=>ge.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:y.dithering,shadowMapEnabled:n.shadowMap.enabled&&C.length>0,shadowMapType:n.shadowMap.type,toneMapping:ie,decodeVideoTexture:De&&y.map.isVideoTexture===!0&&qe.getTransfer(y.map.colorSpace)===ct,decodeVideoTextureEmissive:tn&&y.emissiveMap.isVideoTexture===!0&&qe.getTransfer(y.emissiveMap.
colorSpace)===ct,premultipliedAlpha:y.premultipliedAlpha,doubleSided:y.side===gn,flipSided:y.side===Mn,useDepthPacking:y.depthPacking>=0,depthPacking:y.depthPacking||0,index0AttributeName:y.index0AttributeName,extensionClipCullDistance:Fe&&y.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Fe&&y.extensions.multiDraw===!0||Bt)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.
has("KHR_parallel_shader_compile"),customProgramCacheKey:y.customProgramCacheKey()};return Re.vertexUv1s=l.has(1),Re.vertexUv2s=l.has(2),Re.vertexUv3s=l.has(3),l.clear(),Re}function x(y){let E=[];if(y.shaderID?E.push(y.shaderID):(E.push(y.customVertexShaderID),E.push(y.customFragmentShaderID)),y.defines!==void 0)for(let C in y.defines)E.push(C),E.push(y.defines[C]);return y.isRawShaderMaterial===!1&&
(p(E,y),m(E,y)),E.push(y.customProgramCacheKey),E.join()}function p(y,E){y.push(E.precision),y.push(E.outputColorSpace),y.push(E.envMapMode),y.push(E.envMapPMREM),y.push(E.envMapMaxLod),y.push(E.envMapSize),y.push(E.mapUv),y.push(E.alphaMapUv),y.push(E.lightMapUv),y.push(E.aoMapUv),y.push(E.bumpMapUv),y.push(E.normalMapUv),y.push(E.displacementMapUv),y.push(E.emissiveMapUv),y.push(E.metalnessMapUv),
y.push(E.roughnessMapUv),y.push(E.anisotropyMapUv),y.push(E.clearcoatMapUv),y.push(E.clearcoatNormalMapUv),y.push(E.clearcoatRoughnessMapUv),y.push(E.diffuseRoughnessMapUv),y.push(E.iridescenceMapUv),y.push(E.iridescenceThicknessMapUv),y.push(E.sheenColorMapUv),y.push(E.sheenRoughnessMapUv),y.push(E.specularMapUv),y.push(E.specularColorMapUv),y.push(E.specularIntensityMapUv),y.push(E.transmissionMapUv),
y.push(E.thicknessMapUv),y.push(E.combine),y.push(E.fogExp2),y.push(E.sizeAttenuation),y.push(E.morphTargetsCount),y.push(E.numSunLights),y.push(E.numDirLights),y.push(E.numPointLights),y.push(E.numSpotLights),y.push(E.numSpotLightMaps),y.push(E.numHemiLights),y.push(E.numRectAreaLights),y.push(E.numSunLightShadows),y.push(E.numDirLightShadows),y.push(E.numPointLightShadows),y.push(E.numSpotLightShadows),
y.push(E.numSpotLightShadowsWithMaps),y.push(E.numLightProbeGrids),y.push(E.shadowMapType),y.push(E.toneMapping),y.push(E.numClippingPlanes),y.push(E.numClipIntersection),y.push(E.depthPacking)}function m(y,E){o.disableAll(),E.instancing&&o.enable(0),E.instancingColor&&o.enable(1),E.instancingMorph&&o.enable(2),E.matcap&&o.enable(3),E.envMap&&o.enable(4),E.normalMapObjectSpace&&o.enable(5),E.normalMapTangentSpace&&
o.enable(6),E.clearcoat&&o.enable(7),E.iridescence&&o.enable(8),E.alphaTest&&o.enable(9),E.vertexColors&&o.enable(10),E.vertexAlphas&&o.enable(11),E.vertexUv1s&&o.enable(12),E.vertexUv2s&&o.enable(13),E.vertexUv3s&&o.enable(14),E.vertexTangents&&o.enable(15),E.anisotropy&&o.enable(16),E.alphaHash&&o.enable(17),E.batching&&o.enable(18),E.dispersion&&o.enable(19),E.retroreflection&&o.enable(24),E.diffuseRoughness&&
o.enable(25),E.batchingColor&&o.enable(20),E.gradientMap&&o.enable(21),E.packedNormalMap&&o.enable(22),E.vertexNormals&&o.enable(23),y.push(o.mask),o.disableAll(),E.fog&&o.enable(0),E.useFog&&o.enable(1),E.flatShading&&o.enable(2),E.logarithmicDepthBuffer&&o.enable(3),E.reversedDepthBuffer&&o.enable(4),E.skinning&&o.enable(5),E.morphTargets&&o.enable(6),E.morphNormals&&o.enable(7),E.morphColors&&o.
enable(8),E.premultipliedAlpha&&o.enable(9),E.shadowMapEnabled&&o.enable(10),E.doubleSided&&o.enable(11),E.flipSided&&o.enable(12),E.useDepthPacking&&o.enable(13),E.dithering&&o.enable(14),E.transmission&&o.enable(15),E.sheen&&o.enable(16),E.opaque&&o.enable(17),E.pointsUvs&&o.enable(18),E.decodeVideoTexture&&o.enable(19),E.decodeVideoTextureEmissive&&o.enable(20),E.alphaToCoverage&&o.enable(21),E.
numLightProbeGrids>0&&o.enable(22),E.hasPositionAttribute&&o.enable(23),y.push(o.mask)}function _(y){let E=d[y.type],C;if(E){let I=An[E];C=sl.clone(I.uniforms)}else C=y.uniforms;return C}function A(y,E){let C=u.get(E);return C!==void 0?++C.usedTimes:(C=new uT(n,E,y,s),c.push(C),u.set(E,C)),C}function S(y){if(--y.usedTimes===0){let E=c.indexOf(y);c[E]=c[c.length-1],c.pop(),u.delete(y.cacheKey),y.destroy()}}
function w(y){a.remove(y)}function M(){a.dispose()}return{getParameters:g,getProgramCacheKey:x,getUniforms:_,acquireProgram:A,releaseProgram:S,releaseShaderCache:w,programs:c,dispose:M}}function pT(){let n=new WeakMap;function e(o){return n.has(o)}function t(o){let a=n.get(o);return a===void 0&&(a={},n.set(o,a)),a}function i(o){n.delete(o)}function s(o,a,l){n.get(o)[a]=l}function r(){n=new WeakMap}
return{has:e,get:t,remove:i,update:s,dispose:r}}function mT(n,e){return n.groupOrder!==e.groupOrder?n.groupOrder-e.groupOrder:n.renderOrder!==e.renderOrder?n.renderOrder-e.renderOrder:n.material.id!==e.material.id?n.material.id-e.material.id:n.materialVariant!==e.materialVariant?n.materialVariant-e.materialVariant:n.z!==e.z?n.z-e.z:n.id-e.id}function bx(n,e){return n.groupOrder!==e.groupOrder?n.groupOrder-
e.groupOrder:n.renderOrder!==e.renderOrder?n.renderOrder-e.renderOrder:n.z!==e.z?e.z-n.z:n.id-e.id}function Sx(){let n=[],e=0,t=[],i=[],s=[];function r(){e=0,t.length=0,i.length=0,s.length=0}function o(d){let f=0;return d.isInstancedMesh&&(f+=2),d.isSkinnedMesh&&(f+=1),f}function a(d,f,g,x,p,m){let _=n[e];return _===void 0?(_={id:d.id,object:d,geometry:f,material:g,materialVariant:o(d),groupOrder:x,
renderOrder:d.renderOrder,z:p,group:m},n[e]=_):(_.id=d.id,_.object=d,_.geometry=f,_.material=g,_.materialVariant=o(d),_.groupOrder=x,_.renderOrder=d.renderOrder,_.z=p,_.group=m),e++,_}function l(d,f,g,x,p,m,_){_.reversedDepth===!0&&(p=-p);let A=a(d,f,g,x,p,m);g.transmission>0?i.push(A):g.transparent===!0?s.push(A):t.push(A)}function c(d,f,g,x,p,m){let _=a(d,f,g,x,p,m);g.transmission>0?i.unshift(_):
g.transparent===!0?s.unshift(_):t.unshift(_)}function u(d,f){t.length>1&&t.sort(d||mT),i.length>1&&i.sort(f||bx),s.length>1&&s.sort(f||bx)}function h(){for(let d=e,f=n.length;d<f;d++){let g=n[d];if(g.id===null)break;g.id=null,g.object=null,g.geometry=null,g.material=null,g.group=null}}return{opaque:t,transmissive:i,transparent:s,init:r,push:l,unshift:c,finish:h,sort:u}}function gT(){let n=new WeakMap;
function e(i,s){let r=n.get(i),o;return r===void 0?(o=new Sx,n.set(i,[o])):s>=r.length?(o=new Sx,r.push(o)):o=r[s],o}function t(){n=new WeakMap}return{get:e,dispose:t}}function yT(){let n={};return{get:function(e){if(n[e.id]!==void 0)return n[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new T,color:new Te};break;case"SpotLight":t={position:new T,direction:new T,color:new Te,
distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new T,color:new Te,distance:0,decay:0};break;case"HemisphereLight":t={direction:new T,skyColor:new Te,groundColor:new Te};break;case"RectAreaLight":t={color:new Te,position:new T,halfWidth:new T,halfHeight:new T};break}return n[e.id]=t,t}}}function xT(){let n={};return{get:function(e){if(n[e.id]!==void 0)return n[e.id];
let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new be};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new be};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new be,shadowCameraNear:1,shadowCameraFar:1e3};
break}return n[e.id]=t,t}}}var _T=0;function bT(n,e){return(e.castShadow?2:0)-(n.castShadow?2:0)+(e.map?1:0)-(n.map?1:0)}function ST(n){let e=new yT,t=xT(),i={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],
sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},s=new T,r=new Ce,o=new Ce;function a(c){
let u=0,h=0,d=0,f=0,g=0,x=0,p=0,m=0,_=0,A=0,S=0,w=0,M=0,y=0,E=0,C=0;c.sort(bT);for(let D=0,O=c.length;D<O;D++){let U=c[D],B=U.color,H=U.intensity,Z=U.distance,k=null;if(U.shadow&&U.shadow.map&&(U.shadow.map.texture.format===zs?k=U.shadow.map.texture:k=U.shadow.map.depthTexture||U.shadow.map.texture),U.isAmbientLight)u+=B.r*H,h+=B.g*H,d+=B.b*H;else if(U.isSunLight){let J=e.get(U);if(J.color.copy(U.
color).multiplyScalar(U.intensity),U.castShadow){let X=U.shadow,ee=t.get(U);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize.copy(X.mapSize).multiply(X.getFrameExtents()),i.sunShadow[g]=ee,i.sunShadowMap[g]=k;let pe=X.getViewportCount();for(let Se=0;Se<pe;Se++)i.sunShadowMatrix[x+Se]=X.getMatrix(Se),i.sunShadowCascade[x+
Se]=X._cascadeData[Se];x+=pe,g++}i.sun[f]=J,f++}else if(U.isDirectionalLight){let J=e.get(U);if(J.color.copy(U.color).multiplyScalar(U.intensity),U.castShadow){let X=U.shadow,ee=t.get(U);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,i.directionalShadow[p]=ee,i.directionalShadowMap[p]=k,i.directionalShadowMatrix[p]=
U.shadow.matrix,w++}i.directional[p]=J,p++}else if(U.isSpotLight){let J=e.get(U);J.position.setFromMatrixPosition(U.matrixWorld),J.color.copy(B).multiplyScalar(H),J.distance=Z,J.coneCos=Math.cos(U.angle),J.penumbraCos=Math.cos(U.angle*(1-U.penumbra)),J.decay=U.decay,i.spot[_]=J;let X=U.shadow;if(U.map&&(i.spotLightMap[E]=U.map,E++,X.updateMatrices(U),U.castShadow&&C++),i.spotLightMatrix[_]=X.matrix,
U.castShadow){let ee=t.get(U);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,i.spotShadow[_]=ee,i.spotShadowMap[_]=k,y++}_++}else if(U.isRectAreaLight){let J=e.get(U);J.color.copy(B).multiplyScalar(H),J.halfWidth.set(U.width*.5,0,0),J.halfHeight.set(0,U.height*.5,0),i.rectArea[A]=J,A++}else if(U.isPointLight){
let J=e.get(U);if(J.color.copy(U.color).multiplyScalar(U.intensity),J.distance=U.distance,J.decay=U.decay,U.castShadow){let X=U.shadow,ee=t.get(U);ee.shadowIntensity=X.intensity,ee.shadowBias=X.bias,ee.shadowNormalBias=X.normalBias,ee.shadowRadius=X.radius,ee.shadowMapSize=X.mapSize,ee.shadowCameraNear=X.camera.near,ee.shadowCameraFar=X.camera.far,i.pointShadow[m]=ee,i.pointShadowMap[m]=k,i.pointShadowMatrix[m]=
U.shadow.matrix,M++}i.point[m]=J,m++}else if(U.isHemisphereLight){let J=e.get(U);J.skyColor.copy(U.color).multiplyScalar(H),J.groundColor.copy(U.groundColor).multiplyScalar(H),i.hemi[S]=J,S++}}A>0&&(n.has("OES_texture_float_linear")===!0?(i.rectAreaLTC1=de.LTC_FLOAT_1,i.rectAreaLTC2=de.LTC_FLOAT_2):(i.rectAreaLTC1=de.LTC_HALF_1,i.rectAreaLTC2=de.LTC_HALF_2)),i.ambient[0]=u,i.ambient[1]=h,i.ambient[2]=
d;let I=i.hash;(I.sunLength!==f||I.directionalLength!==p||I.pointLength!==m||I.spotLength!==_||I.rectAreaLength!==A||I.hemiLength!==S||I.numSunShadows!==g||I.numDirectionalShadows!==w||I.numPointShadows!==M||I.numSpotShadows!==y||I.numSpotMaps!==E)&&(i.sun.length=f,i.directional.length=p,i.spot.length=_,i.rectArea.length=A,i.point.length=m,i.hemi.length=S,i.sunShadow.length=g,i.sunShadowMap.length=
g,i.sunShadowMatrix.length=x,i.sunShadowCascade.length=x,i.directionalShadow.length=w,i.directionalShadowMap.length=w,i.directionalShadowMatrix.length=w,i.pointShadow.length=M,i.pointShadowMap.length=M,i.pointShadowMatrix.length=M,i.spotShadow.length=y,i.spotShadowMap.length=y,i.spotLightMatrix.length=y+E-C,i.spotLightMap.length=E,i.numSpotLightShadowsWithMaps=C,I.sunLength=f,I.directionalLength=p,
I.pointLength=m,I.spotLength=_,I.rectAreaLength=A,I.hemiLength=S,I.numSunShadows=g,I.numDirectionalShadows=w,I.numPointShadows=M,I.numSpotShadows=y,I.numSpotMaps=E,i.version=_T++)}function l(c,u){let h=0,d=0,f=0,g=0,x=0,p=0,m=u.matrixWorldInverse;for(let _=0,A=c.length;_<A;_++){let S=c[_];if(S.isSunLight){let w=i.sun[h];w.direction.setFromMatrixPosition(S.matrixWorld),w.direction.transformDirection(
m),h++}else if(S.isDirectionalLight){let w=i.directional[d];w.direction.setFromMatrixPosition(S.matrixWorld),s.setFromMatrixPosition(S.target.matrixWorld),w.direction.sub(s),w.direction.transformDirection(m),d++}else if(S.isSpotLight){let w=i.spot[g];w.position.setFromMatrixPosition(S.matrixWorld),w.position.applyMatrix4(m),w.direction.setFromMatrixPosition(S.matrixWorld),s.setFromMatrixPosition(S.
target.matrixWorld),w.direction.sub(s),w.direction.transformDirection(m),g++}else if(S.isRectAreaLight){let w=i.rectArea[x];w.position.setFromMatrixPosition(S.matrixWorld),w.position.applyMatrix4(m),o.identity(),r.copy(S.matrixWorld),r.premultiply(m),o.extractRotation(r),w.halfWidth.set(S.width*.5,0,0),w.halfHeight.set(0,S.height*.5,0),w.halfWidth.applyMatrix4(o),w.halfHeight.applyMatrix4(o),x++}else if(S.
isPointLight){let w=i.point[f];w.position.setFromMatrixPosition(S.matrixWorld),w.position.applyMatrix4(m),f++}else if(S.isHemisphereLight){let w=i.hemi[p];w.direction.setFromMatrixPosition(S.matrixWorld),w.direction.transformDirection(m),p++}}}return{setup:a,setupView:l,state:i}}function vx(n){let e=new ST(n),t=[],i=[],s=[];function r(h){u.camera=h,t.length=0,i.length=0,s.length=0}function o(h){h.
isLightProbeGrid?s.push(h):t.push(h)}function a(h){i.push(h)}function l(){e.setup(t),s.sort((h,d)=>h.priority-d.priority||h.id-d.id)}function c(h){e.setupView(t,h)}let u={lightsArray:t,shadowsArray:i,lightProbeGridArray:s,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:u,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function vT(n){let e=new WeakMap;
function t(s,r=0){let o=e.get(s),a;return o===void 0?(a=new vx(n),e.set(s,[a])):r>=o.length?(a=new vx(n),o.push(a)):a=o[r],a}function i(){e=new WeakMap}return{get:t,dispose:i}}var MT=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,ET=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,AT=[new T(1,0,0),new T(-1,0,0),new T(0,1,0),new T(0,-1,0),new T(0,0,1),new T(0,0,-1)],wT=[new T(0,-1,0),new T(0,-1,0),new T(0,0,1),new T(0,0,-1),new T(0,-1,0),new T(0,-1,0)],Mx=new Ce,rl=new T,hp=new T;function TT(n,e,t){let i=new Ds,s=new be,r=new be,o=new je,a=new $c,l=new eu,c={},u=t.maxTextureSize,h={[Hi]:Mn,[Mn]:Hi,[gn]:gn},d=new ii({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},
resolution:{value:new be},radius:{value:4}},vertexShader:MT,fragmentShader:ET}),f=d.clone();f.defines.HORIZONTAL_PASS=1;let g=new it;g.setAttribute("position",new ht(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let x=new ae(g,d),p=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=Xa;let m=this.type;this.render=function(M,y,E){if(p.enabled===!1||p.autoUpdate===!1&&p.needsUpdate===
!1||M.length===0)return;this.type===_y&&(Ie("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=Xa);let C=n.getRenderTarget(),I=n.getActiveCubeFace(),D=n.getActiveMipmapLevel(),O=n.state;O.setBlending(Cr),O.buffers.depth.getReversed()===!0?O.buffers.color.setClear(0,0,0,0):O.buffers.color.setClear(1,1,1,1),O.buffers.depth.setTest(!0),O.setScissorTest(!1);let U=m!==
this.type;U&&y.traverse(function(B){B.material&&(Array.isArray(B.material)?B.material.forEach(H=>H.needsUpdate=!0):B.material.needsUpdate=!0)});for(let B=0,H=M.length;B<H;B++){let Z=M[B],k=Z.shadow;if(k===void 0){Ie("WebGLShadowMap:",Z,"has no shadow.");continue}if(k.autoUpdate===!1&&k.needsUpdate===!1)continue;s.copy(k.mapSize);let J=k.getFrameExtents();s.multiply(J),r.copy(k.mapSize),(s.x>u||s.y>
u)&&(s.x>u&&(r.x=Math.floor(u/J.x),s.x=r.x*J.x,k.mapSize.x=r.x),s.y>u&&(r.y=Math.floor(u/J.y),s.y=r.y*J.y,k.mapSize.y=r.y));let X=n.state.buffers.depth.getReversed();if(k.camera._reversedDepth=X,k.map===null||U===!0){if(k.map!==null&&(k.map.depthTexture!==null&&(k.map.depthTexture.dispose(),k.map.depthTexture=null),k.map.dispose()),this.type===No){if(Z.isPointLight){Ie("WebGLShadowMap: VSM shadow \
maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}k.map=new kn(s.x,s.y,{format:zs,type:wi,minFilter:Xt,magFilter:Xt,generateMipmaps:!1}),k.map.texture.name=Z.name+".shadowMap",k.map.depthTexture=new hs(s.x,s.y,En),k.map.depthTexture.name=Z.name+".shadowMapDepth",k.map.depthTexture.format=Gi,k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=bt,
k.map.depthTexture.magFilter=bt}else Z.isPointLight?(k.map=new al(s.x),k.map.depthTexture=new Ca(s.x,Ai)):(k.map=new kn(s.x,s.y),k.map.depthTexture=new hs(s.x,s.y,Ai)),k.map.depthTexture.name=Z.name+".shadowMap",k.map.depthTexture.format=Gi,this.type===Xa?(k.map.depthTexture.compareFunction=X?Qf:jf,k.map.depthTexture.minFilter=Xt,k.map.depthTexture.magFilter=Xt):(k.map.depthTexture.compareFunction=
null,k.map.depthTexture.minFilter=bt,k.map.depthTexture.magFilter=bt);k.camera.updateProjectionMatrix()}k.map.isWebGLCubeRenderTarget!==!0&&(k.map.width!==s.x||k.map.height!==s.y)&&k.map.setSize(s.x,s.y);let ee=k.map.isWebGLCubeRenderTarget?6:k.getViewportCount();Z.isPointLight!==!0&&k.updateMatrices(Z,E);let pe=(k.camera.layers.mask&4294967294)!==0?k.camera.layers:E.layers;for(let Se=0;Se<ee;Se++){
let Je=k.getCamera(Se);if(Z.isPointLight){let Q=k.camera,ye=k.matrix,Me=Z.distance||Q.far;Me!==Q.far&&(Q.far=Me,Q.updateProjectionMatrix()),rl.setFromMatrixPosition(Z.matrixWorld),Q.position.copy(rl),hp.copy(Q.position),hp.add(AT[Se]),Q.up.copy(wT[Se]),Q.lookAt(hp),Q.updateMatrixWorld(),ye.makeTranslation(-rl.x,-rl.y,-rl.z),Mx.multiplyMatrices(Q.projectionMatrix,Q.matrixWorldInverse),k._frustum.setFromProjectionMatrix(
Mx,Q.coordinateSystem,Q.reversedDepth)}if(k.map.isWebGLCubeRenderTarget)n.setRenderTarget(k.map,Se),n.clear();else{Se===0&&(n.setRenderTarget(k.map),n.clear());let Q=k.getViewport(Se);o.set(r.x*Q.x,r.y*Q.y,r.x*Q.z,r.y*Q.w),O.viewport(o)}i=k.getFrustum(Se),S(y,E,Je,Z,pe,this.type)}k.isPointLightShadow!==!0&&this.type===No&&_(k,E),k.needsUpdate=!1}m=this.type,p.needsUpdate=!1,n.setRenderTarget(C,I,D)};
function _(M,y){let E=e.update(x);d.defines.VSM_SAMPLES!==M.blurSamples&&(d.defines.VSM_SAMPLES=M.blurSamples,f.defines.VSM_SAMPLES=M.blurSamples,d.needsUpdate=!0,f.needsUpdate=!0),M.mapPass===null?M.mapPass=new kn(s.x,s.y,{format:zs,type:wi}):(M.mapPass.width!==M.map.width||M.mapPass.height!==M.map.height)&&M.mapPass.setSize(M.map.width,M.map.height),d.uniforms.shadow_pass.value=M.map.depthTexture,
d.uniforms.resolution.value.set(M.map.width,M.map.height),d.uniforms.radius.value=M.radius,n.setRenderTarget(M.mapPass),n.clear(),n.renderBufferDirect(y,null,E,d,x,null),f.uniforms.shadow_pass.value=M.mapPass.texture,f.uniforms.resolution.value.set(M.map.width,M.map.height),f.uniforms.radius.value=M.radius,n.setRenderTarget(M.map),n.clear(),n.renderBufferDirect(y,null,E,f,x,null)}function A(M,y,E,C){
let I=null,D=E.isPointLight===!0?M.customDistanceMaterial:M.customDepthMaterial;if(D!==void 0)I=D;else if(I=E.isPointLight===!0?l:a,n.localClippingEnabled&&y.clipShadows===!0&&Array.isArray(y.clippingPlanes)&&y.clippingPlanes.length!==0||y.displacementMap&&y.displacementScale!==0||y.alphaMap&&y.alphaTest>0||y.map&&y.alphaTest>0||y.alphaToCoverage===!0){let O=I.uuid,U=y.uuid,B=c[O];B===void 0&&(B={},
c[O]=B);let H=B[U];H===void 0&&(H=I.clone(),B[U]=H,y.addEventListener("dispose",w)),I=H}if(I.visible=y.visible,I.wireframe=y.wireframe,C===No?I.side=y.shadowSide!==null?y.shadowSide:y.side:I.side=y.shadowSide!==null?y.shadowSide:h[y.side],I.alphaMap=y.alphaMap,I.alphaTest=y.alphaToCoverage===!0?.5:y.alphaTest,I.map=y.map,I.clipShadows=y.clipShadows,I.clippingPlanes=y.clippingPlanes,I.clipIntersection=
y.clipIntersection,I.displacementMap=y.displacementMap,I.displacementScale=y.displacementScale,I.displacementBias=y.displacementBias,I.wireframeLinewidth=y.wireframeLinewidth,I.linewidth=y.linewidth,E.isPointLight===!0&&I.isMeshDistanceMaterial===!0){let O=n.properties.get(I);O.light=E}return I}function S(M,y,E,C,I,D){if(M.visible===!1)return;if(M.layers.test(I)&&(M.isMesh||M.isLine||M.isPoints)&&
(M.castShadow||M.receiveShadow&&D===No)&&(!M.frustumCulled||M.intersectsFrustum(i))){M.modelViewMatrix.multiplyMatrices(E.matrixWorldInverse,M.matrixWorld);let B=e.update(M),H=M.material;if(Array.isArray(H)){let Z=B.groups;for(let k=0,J=Z.length;k<J;k++){let X=Z[k],ee=H[X.materialIndex];if(ee&&ee.visible){let pe=A(M,ee,C,D);M.onBeforeShadow(n,M,y,E,B,pe,X),n.renderBufferDirect(E,null,B,pe,M,X),M.onAfterShadow(
n,M,y,E,B,pe,X)}}}else if(H.visible){let Z=A(M,H,C,D);M.onBeforeShadow(n,M,y,E,B,Z,null),n.renderBufferDirect(E,null,B,Z,M,null),M.onAfterShadow(n,M,y,E,B,Z,null)}}let U=M.children;for(let B=0,H=U.length;B<H;B++)S(U[B],y,E,C,I,D)}function w(M){M.target.removeEventListener("dispose",w);for(let E in c){let C=c[E],I=M.target.uuid;I in C&&(C[I].dispose(),delete C[I])}}}function RT(n,e){function t(){let N=!1,
K=new je,ne=null,se=new je(0,0,0,0);return{setMask:function(fe){ne!==fe&&!N&&(n.colorMask(fe,fe,fe,fe),ne=fe)},setLocked:function(fe){N=fe},setClear:function(fe,me,Fe,ie,Xe){Xe===!0&&(fe*=ie,me*=ie,Fe*=ie),K.set(fe,me,Fe,ie),se.equals(K)===!1&&(n.clearColor(fe,me,Fe,ie),se.copy(K))},reset:function(){N=!1,ne=null,se.set(-1,0,0,0)}}}function i(){let N=!1,K=!1,ne=null,se=null,fe=null;return{setReversed:function(me){
if(K!==me){let Fe=e.get("EXT_clip_control");me?Fe.clipControlEXT(Fe.LOWER_LEFT_EXT,Fe.ZERO_TO_ONE_EXT):Fe.clipControlEXT(Fe.LOWER_LEFT_EXT,Fe.NEGATIVE_ONE_TO_ONE_EXT),K=me;let ie=fe;fe=null,this.setClear(ie)}},getReversed:function(){return K},setTest:function(me){me?xe(n.DEPTH_TEST):ze(n.DEPTH_TEST)},setMask:function(me){ne!==me&&!N&&(n.depthMask(me),ne=me)},setFunc:function(me){if(K&&(me=$y[me]),
se!==me){switch(me){case Bc:n.depthFunc(n.NEVER);break;case Gc:n.depthFunc(n.ALWAYS);break;case Vc:n.depthFunc(n.LESS);break;case mo:n.depthFunc(n.LEQUAL);break;case kc:n.depthFunc(n.EQUAL);break;case zc:n.depthFunc(n.GEQUAL);break;case Hc:n.depthFunc(n.GREATER);break;case Wc:n.depthFunc(n.NOTEQUAL);break;default:n.depthFunc(n.LEQUAL)}se=me}},setLocked:function(me){N=me},setClear:function(me){fe!==
me&&(fe=me,K&&(me=1-me),n.clearDepth(me))},reset:function(){N=!1,ne=null,se=null,fe=null,K=!1}}}function s(){let N=!1,K=null,ne=null,se=null,fe=null,me=null,Fe=null,ie=null,Xe=null;return{setTest:function(Re){N||(Re?xe(n.STENCIL_TEST):ze(n.STENCIL_TEST))},setMask:function(Re){K!==Re&&!N&&(n.stencilMask(Re),K=Re)},setFunc:function(Re,ge,Ye){(ne!==Re||se!==ge||fe!==Ye)&&(n.stencilFunc(Re,ge,Ye),ne=Re,
se=ge,fe=Ye)},setOp:function(Re,ge,Ye){(me!==Re||Fe!==ge||ie!==Ye)&&(n.stencilOp(Re,ge,Ye),me=Re,Fe=ge,ie=Ye)},setLocked:function(Re){N=Re},setClear:function(Re){Xe!==Re&&(n.clearStencil(Re),Xe=Re)},reset:function(){N=!1,K=null,ne=null,se=null,fe=null,me=null,Fe=null,ie=null,Xe=null}}}let r=new t,o=new i,a=new s,l={},c=new WeakMap,u={},h={},d={},f=new WeakMap,g=[],x=null,p=!1,m=null,_=null,A=null,
S=null,w=null,M=null,y=null,E=new Te(0,0,0),C=0,I=!1,D=null,O=null,U=null,B=null,H=null,Z=n.getParameter(n.MAX_COMBINED_TEXTURE_IMAGE_UNITS),k=!1,J=0,X=n.getParameter(n.VERSION);X.indexOf("WebGL")!==-1?(J=parseFloat(/^WebGL (\d)/.exec(X)[1]),k=J>=1):X.indexOf("OpenGL ES")!==-1&&(J=parseFloat(/^OpenGL ES (\d)/.exec(X)[1]),k=J>=2);let ee=null,pe={},Se=n.getParameter(n.SCISSOR_BOX),Je=n.getParameter(
n.VIEWPORT),Q=new je().fromArray(Se),ye=new je().fromArray(Je);function Me(N,K,ne,se){let fe=new Uint8Array(4),me=n.createTexture();n.bindTexture(N,me),n.texParameteri(N,n.TEXTURE_MIN_FILTER,n.NEAREST),n.texParameteri(N,n.TEXTURE_MAG_FILTER,n.NEAREST);for(let Fe=0;Fe<ne;Fe++)N===n.TEXTURE_3D||N===n.TEXTURE_2D_ARRAY?n.texImage3D(K,0,n.RGBA,1,1,se,0,n.RGBA,n.UNSIGNED_BYTE,fe):n.texImage2D(K+Fe,0,n.RGBA,
1,1,0,n.RGBA,n.UNSIGNED_BYTE,fe);return me}let Pe={};Pe[n.TEXTURE_2D]=Me(n.TEXTURE_2D,n.TEXTURE_2D,1),Pe[n.TEXTURE_CUBE_MAP]=Me(n.TEXTURE_CUBE_MAP,n.TEXTURE_CUBE_MAP_POSITIVE_X,6),Pe[n.TEXTURE_2D_ARRAY]=Me(n.TEXTURE_2D_ARRAY,n.TEXTURE_2D_ARRAY,1,1),Pe[n.TEXTURE_3D]=Me(n.TEXTURE_3D,n.TEXTURE_3D,1,1),r.setClear(0,0,0,1),o.setClear(1),a.setClear(0),xe(n.DEPTH_TEST),o.setFunc(mo),Et(!1),ui(Cf),xe(n.CULL_FACE),
Lt(Cr);function xe(N){u[N]!==!0&&(n.enable(N),u[N]=!0)}function ze(N){u[N]!==!1&&(n.disable(N),u[N]=!1)}function Bt(N,K){return N===n.FRAMEBUFFER?d[n.DRAW_FRAMEBUFFER]===K&&d[n.READ_FRAMEBUFFER]===K?!1:(n.bindFramebuffer(n.FRAMEBUFFER,K),d[n.DRAW_FRAMEBUFFER]=K,d[n.READ_FRAMEBUFFER]=K,!0):d[N]===K?!1:(n.bindFramebuffer(N,K),d[N]=K,!0)}function De(N){return N===n.FRAMEBUFFER&&(N=n.DRAW_FRAMEBUFFER),
d[N]||null}function ut(N,K){let ne=g,se=!1;if(N){ne=f.get(K),ne===void 0&&(ne=[],f.set(K,ne));let fe=N.textures;if(ne.length!==fe.length||ne[0]!==n.COLOR_ATTACHMENT0){for(let me=0,Fe=fe.length;me<Fe;me++)ne[me]=n.COLOR_ATTACHMENT0+me;ne.length=fe.length,se=!0}}else ne[0]!==n.BACK&&(ne[0]=n.BACK,se=!0);se&&n.drawBuffers(ne)}function Mt(N){return x!==N?(n.useProgram(N),x=N,!0):!1}let tt={[Nr]:n.FUNC_ADD,
[Sy]:n.FUNC_SUBTRACT,[vy]:n.FUNC_REVERSE_SUBTRACT};tt[My]=n.MIN,tt[Ey]=n.MAX;let en={[Ay]:n.ZERO,[wy]:n.ONE,[Ty]:n.SRC_COLOR,[Df]:n.SRC_ALPHA,[Ly]:n.SRC_ALPHA_SATURATE,[Ny]:n.DST_COLOR,[Iy]:n.DST_ALPHA,[Ry]:n.ONE_MINUS_SRC_COLOR,[Uf]:n.ONE_MINUS_SRC_ALPHA,[Py]:n.ONE_MINUS_DST_COLOR,[Cy]:n.ONE_MINUS_DST_ALPHA,[Dy]:n.CONSTANT_COLOR,[Uy]:n.ONE_MINUS_CONSTANT_COLOR,[Fy]:n.CONSTANT_ALPHA,[Oy]:n.ONE_MINUS_CONSTANT_ALPHA};
function Lt(N,K,ne,se,fe,me,Fe,ie,Xe,Re){if(N===Cr){p===!0&&(ze(n.BLEND),p=!1);return}if(p===!1&&(xe(n.BLEND),p=!0),N!==by){if(N!==m||Re!==I){if((_!==Nr||w!==Nr)&&(n.blendEquation(n.FUNC_ADD),_=Nr,w=Nr),Re)switch(N){case Po:n.blendFuncSeparate(n.ONE,n.ONE_MINUS_SRC_ALPHA,n.ONE,n.ONE_MINUS_SRC_ALPHA);break;case Nf:n.blendFunc(n.ONE,n.ONE);break;case Pf:n.blendFuncSeparate(n.ZERO,n.ONE_MINUS_SRC_COLOR,
n.ZERO,n.ONE);break;case Lf:n.blendFuncSeparate(n.DST_COLOR,n.ONE_MINUS_SRC_ALPHA,n.ZERO,n.ONE);break;default:Le("WebGLState: Invalid blending: ",N);break}else switch(N){case Po:n.blendFuncSeparate(n.SRC_ALPHA,n.ONE_MINUS_SRC_ALPHA,n.ONE,n.ONE_MINUS_SRC_ALPHA);break;case Nf:n.blendFuncSeparate(n.SRC_ALPHA,n.ONE,n.ONE,n.ONE);break;case Pf:Le("WebGLState: SubtractiveBlending requires material.premul\
tipliedAlpha = true");break;case Lf:Le("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Le("WebGLState: Invalid blending: ",N);break}A=null,S=null,M=null,y=null,E.set(0,0,0),C=0,m=N,I=Re}return}fe=fe||K,me=me||ne,Fe=Fe||se,(K!==_||fe!==w)&&(n.blendEquationSeparate(tt[K],tt[fe]),_=K,w=fe),(ne!==A||se!==S||me!==M||Fe!==y)&&(n.blendFuncSeparate(en[ne],en[se],en[me],
en[Fe]),A=ne,S=se,M=me,y=Fe),(ie.equals(E)===!1||Xe!==C)&&(n.blendColor(ie.r,ie.g,ie.b,Xe),E.copy(ie),C=Xe),m=N,I=!1}function Yn(N,K){N.side===gn?ze(n.CULL_FACE):xe(n.CULL_FACE);let ne=N.side===Mn;K&&(ne=!ne),Et(ne),N.blending===Po&&N.transparent===!1?Lt(Cr):Lt(N.blending,N.blendEquation,N.blendSrc,N.blendDst,N.blendEquationAlpha,N.blendSrcAlpha,N.blendDstAlpha,N.blendColor,N.blendAlpha,N.premultipliedAlpha),
o.setFunc(N.depthFunc),o.setTest(N.depthTest),o.setMask(N.depthWrite),r.setMask(N.colorWrite);let se=N.stencilWrite;a.setTest(se),se&&(a.setMask(N.stencilWriteMask),a.setFunc(N.stencilFunc,N.stencilRef,N.stencilFuncMask),a.setOp(N.stencilFail,N.stencilZFail,N.stencilZPass)),On(N.polygonOffset,N.polygonOffsetFactor,N.polygonOffsetUnits),N.alphaToCoverage===!0?xe(n.SAMPLE_ALPHA_TO_COVERAGE):ze(n.SAMPLE_ALPHA_TO_COVERAGE)}
function Et(N){D!==N&&(N?n.frontFace(n.CW):n.frontFace(n.CCW),D=N)}function ui(N){N!==yy?(xe(n.CULL_FACE),N!==O&&(N===Cf?n.cullFace(n.BACK):N===xy?n.cullFace(n.FRONT):n.cullFace(n.FRONT_AND_BACK))):ze(n.CULL_FACE),O=N}function tn(N){N!==U&&(k&&n.lineWidth(N),U=N)}function On(N,K,ne){N?(xe(n.POLYGON_OFFSET_FILL),(B!==K||H!==ne)&&(B=K,H=ne,o.getReversed()&&(K=-K,ne=-ne),n.polygonOffset(K,ne))):ze(n.
POLYGON_OFFSET_FILL)}function Zn(N){N?xe(n.SCISSOR_TEST):ze(n.SCISSOR_TEST)}function Kn(N){N===void 0&&(N=n.TEXTURE0+Z-1),ee!==N&&(n.activeTexture(N),ee=N)}function F(N,K,ne){ne===void 0&&(ee===null?ne=n.TEXTURE0+Z-1:ne=ee);let se=pe[ne];se===void 0&&(se={type:void 0,texture:void 0},pe[ne]=se),(se.type!==N||se.texture!==K)&&(ee!==ne&&(n.activeTexture(ne),ee=ne),n.bindTexture(N,K||Pe[N]),se.type=N,
se.texture=K)}function Jn(){let N=pe[ee];N!==void 0&&N.type!==void 0&&(n.bindTexture(N.type,null),N.type=void 0,N.texture=void 0)}function At(){try{n.compressedTexImage2D(...arguments)}catch(N){Le("WebGLState:",N)}}function wt(){try{n.compressedTexImage3D(...arguments)}catch(N){Le("WebGLState:",N)}}function le(){try{n.texSubImage2D(...arguments)}catch(N){Le("WebGLState:",N)}}function zt(){try{n.texSubImage3D(
...arguments)}catch(N){Le("WebGLState:",N)}}function Ue(){try{n.compressedTexSubImage2D(...arguments)}catch(N){Le("WebGLState:",N)}}function ke(){try{n.compressedTexSubImage3D(...arguments)}catch(N){Le("WebGLState:",N)}}function R(){try{n.texStorage2D(...arguments)}catch(N){Le("WebGLState:",N)}}function b(){try{n.texStorage3D(...arguments)}catch(N){Le("WebGLState:",N)}}function G(){try{n.texImage2D(
...arguments)}catch(N){Le("WebGLState:",N)}}function te(){try{n.texImage3D(...arguments)}catch(N){Le("WebGLState:",N)}}function $(N){return h[N]!==void 0?h[N]:n.getParameter(N)}function re(N,K){h[N]!==K&&(n.pixelStorei(N,K),h[N]=K)}function ce(N){Q.equals(N)===!1&&(n.scissor(N.x,N.y,N.z,N.w),Q.copy(N))}function q(N){ye.equals(N)===!1&&(n.viewport(N.x,N.y,N.z,N.w),ye.copy(N))}function j(N,K){let ne=c.
get(K);ne===void 0&&(ne=new WeakMap,c.set(K,ne));let se=ne.get(N);se===void 0&&(se=n.getUniformBlockIndex(K,N.name),n.uniformBlockBinding(K,se,se),ne.set(N,se))}function oe(N,K,ne){let fe=c.get(K).get(N);l[fe]!==ne&&(n.bindBufferBase(n.UNIFORM_BUFFER,fe,ne),l[fe]=ne)}function ve(){n.disable(n.BLEND),n.disable(n.CULL_FACE),n.disable(n.DEPTH_TEST),n.disable(n.POLYGON_OFFSET_FILL),n.disable(n.SCISSOR_TEST),
n.disable(n.STENCIL_TEST),n.disable(n.SAMPLE_ALPHA_TO_COVERAGE),n.blendEquation(n.FUNC_ADD),n.blendFunc(n.ONE,n.ZERO),n.blendFuncSeparate(n.ONE,n.ZERO,n.ONE,n.ZERO),n.blendColor(0,0,0,0),n.colorMask(!0,!0,!0,!0),n.clearColor(0,0,0,0),n.depthMask(!0),n.depthFunc(n.LESS),o.setReversed(!1),n.clearDepth(1),n.stencilMask(4294967295),n.stencilFunc(n.ALWAYS,0,4294967295),n.stencilOp(n.KEEP,n.KEEP,n.KEEP),
n.clearStencil(0),n.cullFace(n.BACK),n.frontFace(n.CCW),n.polygonOffset(0,0),n.activeTexture(n.TEXTURE0),n.bindFramebuffer(n.FRAMEBUFFER,null),n.bindFramebuffer(n.DRAW_FRAMEBUFFER,null),n.bindFramebuffer(n.READ_FRAMEBUFFER,null),n.useProgram(null),n.lineWidth(1),n.scissor(0,0,n.canvas.width,n.canvas.height),n.viewport(0,0,n.canvas.width,n.canvas.height),n.pixelStorei(n.PACK_ALIGNMENT,4),n.pixelStorei(
n.UNPACK_ALIGNMENT,4),n.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,!1),n.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),n.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,n.BROWSER_DEFAULT_WEBGL),n.pixelStorei(n.PACK_ROW_LENGTH,0),n.pixelStorei(n.PACK_SKIP_PIXELS,0),n.pixelStorei(n.PACK_SKIP_ROWS,0),n.pixelStorei(n.UNPACK_ROW_LENGTH,0),n.pixelStorei(n.UNPACK_IMAGE_HEIGHT,0),n.pixelStorei(n.UNPACK_SKIP_PIXELS,
0),n.pixelStorei(n.UNPACK_SKIP_ROWS,0),n.pixelStorei(n.UNPACK_SKIP_IMAGES,0),u={},h={},ee=null,pe={},d={},l={},f=new WeakMap,g=[],x=null,p=!1,m=null,_=null,A=null,S=null,w=null,M=null,y=null,E=new Te(0,0,0),C=0,I=!1,D=null,O=null,U=null,B=null,H=null,Q.set(0,0,n.canvas.width,n.canvas.height),ye.set(0,0,n.canvas.width,n.canvas.height),r.reset(),o.reset(),a.reset()}return{buffers:{color:r,depth:o,stencil:a},
enable:xe,disable:ze,bindFramebuffer:Bt,getBoundFramebuffer:De,drawBuffers:ut,useProgram:Mt,setBlending:Lt,setMaterial:Yn,setFlipSided:Et,setCullFace:ui,setLineWidth:tn,setPolygonOffset:On,setScissorTest:Zn,activeTexture:Kn,bindTexture:F,unbindTexture:Jn,compressedTexImage2D:At,compressedTexImage3D:wt,texImage2D:G,texImage3D:te,pixelStorei:re,getParameter:$,updateUBOMapping:j,uniformBlockBinding:oe,
texStorage2D:R,texStorage3D:b,texSubImage2D:le,texSubImage3D:zt,compressedTexSubImage2D:Ue,compressedTexSubImage3D:ke,scissor:ce,viewport:q,reset:ve}}function IT(n,e,t,i,s,r,o){let a=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new be,u=new WeakMap,h=new Set,d,f=new WeakMap,g=new Set,
x=new FinalizationRegistry(R=>g.delete(R)),p=!1;try{p=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function m(R,b){return p?new OffscreenCanvas(R,b):xo("canvas")}function _(R,b,G){let te=1,$=ke(R);if(($.width>G||$.height>G)&&(te=G/Math.max($.width,$.height)),te<1)if(typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&R instanceof
HTMLCanvasElement||typeof ImageBitmap<"u"&&R instanceof ImageBitmap||typeof VideoFrame<"u"&&R instanceof VideoFrame){let re=Math.floor(te*$.width),ce=Math.floor(te*$.height);d===void 0&&(d=m(re,ce));let q=b?m(re,ce):d;return q.width=re,q.height=ce,q.getContext("2d").drawImage(R,0,0,re,ce),Ie("WebGLRenderer: Texture has been resized from ("+$.width+"x"+$.height+") to ("+re+"x"+ce+")."),q}else return"\
data"in R&&Ie("WebGLRenderer: Image in DataTexture is too big ("+$.width+"x"+$.height+")."),R;return R}function A(R){return R.type===En&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:R.generateMipmaps}function S(R){n.generateMipmap(R)}function w(R){return R.isWebGLCubeRenderTarget?n.TEXTURE_CUBE_MAP:R.isWebGL3DRenderTarget?n.TEXTURE_3D:R.isWebGLArrayRenderTarget||
R.isCompressedArrayTexture?n.TEXTURE_2D_ARRAY:n.TEXTURE_2D}function M(R,b,G,te,$,re=!1){if(R!==null){if(n[R]!==void 0)return n[R];Ie("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+R+"'")}let ce;te&&(ce=e.get("EXT_texture_norm16"),ce||Ie("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let q=b;if(b===n.RED&&(G===n.FLOAT&&(q=n.R32F),G===
n.HALF_FLOAT&&(q=n.R16F),G===n.UNSIGNED_BYTE&&(q=n.R8),G===n.UNSIGNED_SHORT&&ce&&(q=ce.R16_EXT),G===n.SHORT&&ce&&(q=ce.R16_SNORM_EXT)),b===n.RED_INTEGER&&(G===n.UNSIGNED_BYTE&&(q=n.R8UI),G===n.UNSIGNED_SHORT&&(q=n.R16UI),G===n.UNSIGNED_INT&&(q=n.R32UI),G===n.BYTE&&(q=n.R8I),G===n.SHORT&&(q=n.R16I),G===n.INT&&(q=n.R32I)),b===n.RG&&(G===n.FLOAT&&(q=n.RG32F),G===n.HALF_FLOAT&&(q=n.RG16F),G===n.UNSIGNED_BYTE&&
(q=n.RG8),G===n.UNSIGNED_SHORT&&ce&&(q=ce.RG16_EXT),G===n.SHORT&&ce&&(q=ce.RG16_SNORM_EXT)),b===n.RG_INTEGER&&(G===n.UNSIGNED_BYTE&&(q=n.RG8UI),G===n.UNSIGNED_SHORT&&(q=n.RG16UI),G===n.UNSIGNED_INT&&(q=n.RG32UI),G===n.BYTE&&(q=n.RG8I),G===n.SHORT&&(q=n.RG16I),G===n.INT&&(q=n.RG32I)),b===n.RGB_INTEGER&&(G===n.UNSIGNED_BYTE&&(q=n.RGB8UI),G===n.UNSIGNED_SHORT&&(q=n.RGB16UI),G===n.UNSIGNED_INT&&(q=n.RGB32UI),
G===n.BYTE&&(q=n.RGB8I),G===n.SHORT&&(q=n.RGB16I),G===n.INT&&(q=n.RGB32I)),b===n.RGBA_INTEGER&&(G===n.UNSIGNED_BYTE&&(q=n.RGBA8UI),G===n.UNSIGNED_SHORT&&(q=n.RGBA16UI),G===n.UNSIGNED_INT&&(q=n.RGBA32UI),G===n.BYTE&&(q=n.RGBA8I),G===n.SHORT&&(q=n.RGBA16I),G===n.INT&&(q=n.RGBA32I)),b===n.RGB&&(G===n.UNSIGNED_SHORT&&ce&&(q=ce.RGB16_EXT),G===n.SHORT&&ce&&(q=ce.RGB16_SNORM_EXT),G===n.UNSIGNED_INT_5_9_9_9_REV&&
(q=n.RGB9_E5),G===n.UNSIGNED_INT_10F_11F_11F_REV&&(q=n.R11F_G11F_B10F)),b===n.RGBA){let j=re?va:qe.getTransfer($);G===n.FLOAT&&(q=n.RGBA32F),G===n.HALF_FLOAT&&(q=n.RGBA16F),G===n.UNSIGNED_BYTE&&(q=j===ct?n.SRGB8_ALPHA8:n.RGBA8),G===n.UNSIGNED_SHORT&&ce&&(q=ce.RGBA16_EXT),G===n.SHORT&&ce&&(q=ce.RGBA16_SNORM_EXT),G===n.UNSIGNED_SHORT_4_4_4_4&&(q=n.RGBA4),G===n.UNSIGNED_SHORT_5_5_5_1&&(q=n.RGB5_A1)}return(q===
n.R16F||q===n.R32F||q===n.RG16F||q===n.RG32F||q===n.RGBA16F||q===n.RGBA32F)&&e.get("EXT_color_buffer_float"),q}function y(R,b){let G;return R?b===null||b===Ai||b===Pr?G=n.DEPTH24_STENCIL8:b===En?G=n.DEPTH32F_STENCIL8:b===Do&&(G=n.DEPTH24_STENCIL8,Ie("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):b===null||b===Ai||b===Pr?G=n.DEPTH_COMPONENT24:b===En?
G=n.DEPTH_COMPONENT32F:b===Do&&(G=n.DEPTH_COMPONENT16),G}function E(R,b){return A(R)===!0||R.isFramebufferTexture&&R.minFilter!==bt&&R.minFilter!==Xt?Math.log2(Math.max(b.width,b.height))+1:R.mipmaps.length>0?R.mipmaps.length:R.isCompressedTexture&&Array.isArray(R.image)?b.mipmaps.length:1}function C(R){let b=new WeakRef(R);i.get(R).__ref=b,g.add(b),x.register(R,b,b)}function I(R){let b=i.get(R).__ref;
b!==void 0&&(g.delete(b),x.unregister(b))}function D(R){U(R.target)}function O(R){B(R.target)}function U(R){R.removeEventListener("dispose",D),I(R),Z(R),R.isVideoTexture&&u.delete(R),R.isHTMLTexture&&h.delete(R)}function B(R){R.removeEventListener("dispose",O),I(R),J(R)}function H(){for(let R of g){let b=R.deref();b!==void 0&&(b.isRenderTarget===!0?B(b):U(b))}g.clear(),h.clear()}function Z(R){let b=i.
get(R);if(b.__webglInit===void 0)return;let G=R.source,te=f.get(G);if(te){let $=te[b.__cacheKey];$.usedTimes--,$.usedTimes===0&&k(R),Object.keys(te).length===0&&f.delete(G)}i.remove(R)}function k(R){let b=i.get(R);n.deleteTexture(b.__webglTexture);let G=R.source,te=f.get(G);delete te[b.__cacheKey],o.memory.textures--}function J(R){let b=i.get(R);b.__depthDisposeCallback&&b.__depthDisposeCallback();
let G=R.depthTexture;if(G&&G.renderTarget===R&&U(G),R.isWebGLCubeRenderTarget)for(let $=0;$<6;$++){if(Array.isArray(b.__webglFramebuffer[$]))for(let re=0;re<b.__webglFramebuffer[$].length;re++)n.deleteFramebuffer(b.__webglFramebuffer[$][re]);else n.deleteFramebuffer(b.__webglFramebuffer[$]);b.__webglDepthbuffer&&n.deleteRenderbuffer(b.__webglDepthbuffer[$])}else{if(Array.isArray(b.__webglFramebuffer))
for(let $=0;$<b.__webglFramebuffer.length;$++)n.deleteFramebuffer(b.__webglFramebuffer[$]);else n.deleteFramebuffer(b.__webglFramebuffer);if(b.__webglDepthbuffer&&n.deleteRenderbuffer(b.__webglDepthbuffer),b.__webglMultisampledFramebuffer&&n.deleteFramebuffer(b.__webglMultisampledFramebuffer),b.__webglColorRenderbuffer)for(let $=0;$<b.__webglColorRenderbuffer.length;$++)b.__webglColorRenderbuffer[$]&&
n.deleteRenderbuffer(b.__webglColorRenderbuffer[$]);b.__webglDepthRenderbuffer&&n.deleteRenderbuffer(b.__webglDepthRenderbuffer)}let te=R.textures;for(let $=0,re=te.length;$<re;$++){let ce=i.get(te[$]);ce.__webglTexture&&(n.deleteTexture(ce.__webglTexture),o.memory.textures--),i.remove(te[$])}i.remove(R)}let X=0;function ee(){X=0}function pe(){return X}function Se(R){X=R}function Je(){let R=X;return R>=
s.maxTextures&&Ie("WebGLTextures: Trying to use "+(R+1)+" texture units while this GPU supports only "+s.maxTextures),X+=1,R}function Q(R){let b=[];return b.push(R.wrapS),b.push(R.wrapT),b.push(R.wrapR||0),b.push(R.magFilter),b.push(R.minFilter),b.push(R.anisotropy),b.push(R.internalFormat),b.push(R.format),b.push(R.type),b.push(R.generateMipmaps),b.push(R.mipmapsAutoUpdate),b.push(R.premultiplyAlpha),
b.push(R.flipY),b.push(R.unpackAlignment),b.push(R.colorSpace),b.join()}function ye(R,b){let G=i.get(R);if(R.isVideoTexture&&zt(R),R.isRenderTargetTexture===!1&&R.isExternalTexture!==!0&&R.version>0&&G.__version!==R.version){let te=R.image;if(te===null)Ie("WebGLRenderer: Texture marked for update but no image data found.");else if(te.complete===!1)Ie("WebGLRenderer: Texture marked for update but i\
mage is incomplete");else{Lt(G,R,b);return}}else R.isExternalTexture&&(G.__webglTexture=R.sourceTexture?R.sourceTexture:null);t.bindTexture(n.TEXTURE_2D,G.__webglTexture,n.TEXTURE0+b)}function Me(R,b){let G=i.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&G.__version!==R.version){Lt(G,R,b);return}else R.isExternalTexture&&(G.__webglTexture=R.sourceTexture?R.sourceTexture:null);t.bindTexture(
n.TEXTURE_2D_ARRAY,G.__webglTexture,n.TEXTURE0+b)}function Pe(R,b){let G=i.get(R);if(R.isRenderTargetTexture===!1&&R.version>0&&G.__version!==R.version){Lt(G,R,b);return}t.bindTexture(n.TEXTURE_3D,G.__webglTexture,n.TEXTURE0+b)}function xe(R,b){let G=i.get(R);if(R.version>0&&G.__version!==R.version){Yn(G,R,b);return}t.bindTexture(n.TEXTURE_CUBE_MAP,G.__webglTexture,n.TEXTURE0+b)}let ze={[Ls]:n.REPEAT,
[$n]:n.CLAMP_TO_EDGE,[go]:n.MIRRORED_REPEAT},Bt={[bt]:n.NEAREST,[Lo]:n.NEAREST_MIPMAP_NEAREST,[Ka]:n.NEAREST_MIPMAP_LINEAR,[Xt]:n.LINEAR,[uu]:n.LINEAR_MIPMAP_NEAREST,[Xi]:n.LINEAR_MIPMAP_LINEAR},De={[Xy]:n.NEVER,[$f]:n.ALWAYS,[Yy]:n.LESS,[jf]:n.LEQUAL,[Zy]:n.EQUAL,[Qf]:n.GEQUAL,[Ky]:n.GREATER,[Jy]:n.NOTEQUAL};function ut(R,b){let G=b.magFilter,te=b.minFilter;if(b.type===En&&b.format!==Gi&&b.format!==
Yi&&e.has("OES_texture_float_linear")===!1&&((G!==bt||te!==bt&&te!==Lo)&&ti("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),G=bt,te=te!==bt&&te!==Xt&&b.mipmaps.length>0?Lo:bt),n.texParameteri(R,n.TEXTURE_WRAP_S,ze[b.wrapS]),n.texParameteri(R,n.TEXTURE_WRAP_T,ze[b.wrapT]),(R===n.
TEXTURE_3D||R===n.TEXTURE_2D_ARRAY)&&n.texParameteri(R,n.TEXTURE_WRAP_R,ze[b.wrapR]),n.texParameteri(R,n.TEXTURE_MAG_FILTER,Bt[G]),n.texParameteri(R,n.TEXTURE_MIN_FILTER,Bt[te]),b.compareFunction&&(n.texParameteri(R,n.TEXTURE_COMPARE_MODE,n.COMPARE_REF_TO_TEXTURE),n.texParameteri(R,n.TEXTURE_COMPARE_FUNC,De[b.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(b.magFilter===bt||b.minFilter!==
Ka&&b.minFilter!==Xi||b.type===En&&e.has("OES_texture_float_linear")===!1)return;if(b.anisotropy>1||i.get(b).__currentAnisotropy){let $=e.get("EXT_texture_filter_anisotropic");n.texParameterf(R,$.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(b.anisotropy,s.getMaxAnisotropy())),i.get(b).__currentAnisotropy=b.anisotropy}}}function Mt(R,b){let G=!1;R.__webglInit===void 0&&(R.__webglInit=!0,b.addEventListener("\
dispose",D),C(b));let te=b.source,$=f.get(te);$===void 0&&($={},f.set(te,$));let re=Q(b);if(re!==R.__cacheKey){$[re]===void 0&&($[re]={texture:n.createTexture(),usedTimes:0},o.memory.textures++,G=!0),$[re].usedTimes++;let ce=$[R.__cacheKey];ce!==void 0&&($[R.__cacheKey].usedTimes--,ce.usedTimes===0&&k(b)),R.__cacheKey=re,R.__webglTexture=$[re].texture}return G}function tt(R,b,G){return Math.floor(
Math.floor(R/G)/b)}function en(R,b,G,te){let re=R.updateRanges;if(re.length===0)t.texSubImage2D(n.TEXTURE_2D,0,0,0,b.width,b.height,G,te,b.data);else{re.sort((ve,N)=>ve.start-N.start);let ce=0;for(let ve=1;ve<re.length;ve++){let N=re[ce],K=re[ve],ne=N.start+N.count,se=tt(K.start,b.width,4),fe=tt(N.start,b.width,4);K.start<=ne+1&&se===fe&&tt(K.start+K.count-1,b.width,4)===se?N.count=Math.max(N.count,
K.start+K.count-N.start):(++ce,re[ce]=K)}re.length=ce+1;let q=t.getParameter(n.UNPACK_ROW_LENGTH),j=t.getParameter(n.UNPACK_SKIP_PIXELS),oe=t.getParameter(n.UNPACK_SKIP_ROWS);t.pixelStorei(n.UNPACK_ROW_LENGTH,b.width);for(let ve=0,N=re.length;ve<N;ve++){let K=re[ve],ne=Math.floor(K.start/4),se=Math.ceil(K.count/4),fe=ne%b.width,me=Math.floor(ne/b.width),Fe=se,ie=1;t.pixelStorei(n.UNPACK_SKIP_PIXELS,
fe),t.pixelStorei(n.UNPACK_SKIP_ROWS,me),t.texSubImage2D(n.TEXTURE_2D,0,fe,me,Fe,ie,G,te,b.data)}R.clearUpdateRanges(),t.pixelStorei(n.UNPACK_ROW_LENGTH,q),t.pixelStorei(n.UNPACK_SKIP_PIXELS,j),t.pixelStorei(n.UNPACK_SKIP_ROWS,oe)}}function Lt(R,b,G){let te=n.TEXTURE_2D;(b.isDataArrayTexture||b.isCompressedArrayTexture)&&(te=n.TEXTURE_2D_ARRAY),b.isData3DTexture&&(te=n.TEXTURE_3D);let $=Mt(R,b),re=b.
source;t.bindTexture(te,R.__webglTexture,n.TEXTURE0+G);let ce=i.get(re);if(re.version!==ce.__version||$===!0){if(t.activeTexture(n.TEXTURE0+G),(typeof ImageBitmap<"u"&&b.image instanceof ImageBitmap)===!1){let ie=qe.getPrimaries(qe.workingColorSpace),Xe=b.colorSpace===_s?null:qe.getPrimaries(b.colorSpace),Re=b.colorSpace===_s||ie===Xe?n.NONE:n.BROWSER_DEFAULT_WEBGL;t.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,
b.flipY),t.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,b.premultiplyAlpha),t.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,Re)}t.pixelStorei(n.UNPACK_ALIGNMENT,b.unpackAlignment);let j=_(b.image,!1,s.maxTextureSize);j=Ue(b,j);let oe=r.convert(b.format,b.colorSpace),ve=r.convert(b.type),N=M(b.internalFormat,oe,ve,b.normalized,b.colorSpace,b.isVideoTexture);ut(te,b);let K,ne=b.mipmaps,se=b.isVideoTexture!==
!0,fe=ce.__version===void 0||$===!0,me=re.dataReady,Fe=E(b,j);if(b.isDepthTexture)N=y(b.format===Yi,b.type),fe&&(se?t.texStorage2D(n.TEXTURE_2D,1,N,j.width,j.height):t.texImage2D(n.TEXTURE_2D,0,N,j.width,j.height,0,oe,ve,null));else if(b.isDataTexture)if(ne.length>0){se&&fe&&t.texStorage2D(n.TEXTURE_2D,Fe,N,ne[0].width,ne[0].height);for(let ie=0,Xe=ne.length;ie<Xe;ie++)K=ne[ie],se?me&&t.texSubImage2D(
n.TEXTURE_2D,ie,0,0,K.width,K.height,oe,ve,K.data):t.texImage2D(n.TEXTURE_2D,ie,N,K.width,K.height,0,oe,ve,K.data);b.generateMipmaps=!1}else se?(fe&&t.texStorage2D(n.TEXTURE_2D,Fe,N,j.width,j.height),me&&en(b,j,oe,ve)):t.texImage2D(n.TEXTURE_2D,0,N,j.width,j.height,0,oe,ve,j.data);else if(b.isCompressedTexture)if(b.isCompressedArrayTexture){se&&fe&&t.texStorage3D(n.TEXTURE_2D_ARRAY,Fe,N,ne[0].width,
ne[0].height,j.depth);for(let ie=0,Xe=ne.length;ie<Xe;ie++)if(K=ne[ie],b.format!==ri)if(oe!==null)if(se){if(me)if(b.layerUpdates.size>0){let Re=cp(K.width,K.height,b.format,b.type);for(let ge of b.layerUpdates){let Ye=K.data.subarray(ge*Re/K.data.BYTES_PER_ELEMENT,(ge+1)*Re/K.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(n.TEXTURE_2D_ARRAY,ie,0,0,ge,K.width,K.height,1,oe,Ye)}}else t.compressedTexSubImage3D(
n.TEXTURE_2D_ARRAY,ie,0,0,0,K.width,K.height,j.depth,oe,K.data)}else t.compressedTexImage3D(n.TEXTURE_2D_ARRAY,ie,N,K.width,K.height,j.depth,0,K.data,0,0);else Ie("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else se?me&&t.texSubImage3D(n.TEXTURE_2D_ARRAY,ie,0,0,0,K.width,K.height,j.depth,oe,ve,K.data):t.texImage3D(n.TEXTURE_2D_ARRAY,ie,N,K.width,K.height,
j.depth,0,oe,ve,K.data);b.layerUpdates.size>0&&b.clearLayerUpdates()}else{se&&fe&&t.texStorage2D(n.TEXTURE_2D,Fe,N,ne[0].width,ne[0].height);for(let ie=0,Xe=ne.length;ie<Xe;ie++)K=ne[ie],b.format!==ri?oe!==null?se?me&&t.compressedTexSubImage2D(n.TEXTURE_2D,ie,0,0,K.width,K.height,oe,K.data):t.compressedTexImage2D(n.TEXTURE_2D,ie,N,K.width,K.height,0,K.data):Ie("WebGLRenderer: Attempt to load unsup\
ported compressed texture format in .uploadTexture()"):se?me&&t.texSubImage2D(n.TEXTURE_2D,ie,0,0,K.width,K.height,oe,ve,K.data):t.texImage2D(n.TEXTURE_2D,ie,N,K.width,K.height,0,oe,ve,K.data)}else if(b.isDataArrayTexture)if(se){if(fe&&t.texStorage3D(n.TEXTURE_2D_ARRAY,Fe,N,j.width,j.height,j.depth),me)if(b.layerUpdates.size>0){let ie=cp(j.width,j.height,b.format,b.type);for(let Xe of b.layerUpdates){
let Re=j.data.subarray(Xe*ie/j.data.BYTES_PER_ELEMENT,(Xe+1)*ie/j.data.BYTES_PER_ELEMENT);t.texSubImage3D(n.TEXTURE_2D_ARRAY,0,0,0,Xe,j.width,j.height,1,oe,ve,Re)}b.clearLayerUpdates()}else t.texSubImage3D(n.TEXTURE_2D_ARRAY,0,0,0,0,j.width,j.height,j.depth,oe,ve,j.data)}else t.texImage3D(n.TEXTURE_2D_ARRAY,0,N,j.width,j.height,j.depth,0,oe,ve,j.data);else if(b.isData3DTexture)se?(fe&&t.texStorage3D(
n.TEXTURE_3D,Fe,N,j.width,j.height,j.depth),me&&t.texSubImage3D(n.TEXTURE_3D,0,0,0,0,j.width,j.height,j.depth,oe,ve,j.data)):t.texImage3D(n.TEXTURE_3D,0,N,j.width,j.height,j.depth,0,oe,ve,j.data);else if(b.isFramebufferTexture){if(fe)if(se)t.texStorage2D(n.TEXTURE_2D,Fe,N,j.width,j.height);else{let ie=j.width,Xe=j.height;for(let Re=0;Re<Fe;Re++)t.texImage2D(n.TEXTURE_2D,Re,N,ie,Xe,0,oe,ve,null),ie>>=
1,Xe>>=1}}else if(b.isHTMLTexture){if(typeof n.texElementSubImage2D=="function"){let ie=n.canvas;if(ie.getAttribute("content")!=="drawable"&&ie.setAttribute("content","drawable"),j.hasAttribute("drawable")||j.setAttribute("drawable",""),j.parentNode!==ie){ie.appendChild(j),h.add(b),ie.onpaint=Ye=>{let Gt=Ye.changedElements;for(let hi of h)Gt.includes(hi.image)&&(hi.needsUpdate=!0)},ie.requestPaint();
return}let Xe;try{Xe=ie.getElementImageDefaultSize(j)}catch(Ye){if(Ye.name!=="InvalidStateError")throw Ye;ie.requestPaint();return}let Re=Math.ceil(Xe.width),ge=Math.ceil(Xe.height);if(Re===0||ge===0)return;(fe||R.__width!==Re||R.__height!==ge)&&(t.texImage2D(n.TEXTURE_2D,0,n.RGBA8,Re,ge,0,n.RGBA,n.UNSIGNED_BYTE,null),R.__width=Re,R.__height=ge),n.texElementSubImage2D(n.TEXTURE_2D,0,0,0,j,{width:Re,
height:ge}),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_MIN_FILTER,n.LINEAR),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_WRAP_S,n.CLAMP_TO_EDGE),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_WRAP_T,n.CLAMP_TO_EDGE)}}else if(ne.length>0){if(se&&fe){let ie=ke(ne[0]);t.texStorage2D(n.TEXTURE_2D,Fe,N,ie.width,ie.height)}for(let ie=0,Xe=ne.length;ie<Xe;ie++)K=ne[ie],se?me&&t.texSubImage2D(n.TEXTURE_2D,ie,0,0,oe,ve,K):t.
texImage2D(n.TEXTURE_2D,ie,N,oe,ve,K);b.generateMipmaps=!1}else if(se){if(fe){let ie=ke(j);t.texStorage2D(n.TEXTURE_2D,Fe,N,ie.width,ie.height)}me&&t.texSubImage2D(n.TEXTURE_2D,0,0,0,oe,ve,j)}else t.texImage2D(n.TEXTURE_2D,0,N,oe,ve,j);A(b)&&b.mipmapsAutoUpdate===!0&&S(te),ce.__version=re.version,b.onUpdate&&b.onUpdate(b)}R.__version=b.version}function Yn(R,b,G){if(b.image.length!==6)return;let te=Mt(
R,b),$=b.source;t.bindTexture(n.TEXTURE_CUBE_MAP,R.__webglTexture,n.TEXTURE0+G);let re=i.get($);if($.version!==re.__version||te===!0){t.activeTexture(n.TEXTURE0+G);let ce=qe.getPrimaries(qe.workingColorSpace),q=b.colorSpace===_s?null:qe.getPrimaries(b.colorSpace),j=b.colorSpace===_s||ce===q?n.NONE:n.BROWSER_DEFAULT_WEBGL;t.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,b.flipY),t.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
b.premultiplyAlpha),t.pixelStorei(n.UNPACK_ALIGNMENT,b.unpackAlignment),t.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,j);let oe=b.isCompressedTexture||b.image[0].isCompressedTexture,ve=b.image[0]&&b.image[0].isDataTexture,N=[];for(let ge=0;ge<6;ge++)!oe&&!ve?N[ge]=_(b.image[ge],!0,s.maxCubemapSize):N[ge]=ve?b.image[ge].image:b.image[ge],N[ge]=Ue(b,N[ge]);let K=N[0],ne=r.convert(b.format,b.colorSpace),
se=r.convert(b.type),fe=M(b.internalFormat,ne,se,b.normalized,b.colorSpace),me=b.isVideoTexture!==!0,Fe=re.__version===void 0||te===!0,ie=$.dataReady,Xe=E(b,K);ut(n.TEXTURE_CUBE_MAP,b);let Re;if(b.isDepthTexture){if(fe=y(b.format===Yi,b.type),Fe)if(me)t.texStorage2D(n.TEXTURE_CUBE_MAP,1,fe,K.width,K.height);else for(let ge=0;ge<6;ge++)t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,0,fe,K.width,K.height,
0,ne,se,null)}else if(oe){me&&Fe&&t.texStorage2D(n.TEXTURE_CUBE_MAP,Xe,fe,K.width,K.height);for(let ge=0;ge<6;ge++){Re=N[ge].mipmaps;for(let Ye=0;Ye<Re.length;Ye++){let Gt=Re[Ye];b.format!==ri?ne!==null?me?ie&&t.compressedTexSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ye,0,0,Gt.width,Gt.height,ne,Gt.data):t.compressedTexImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ye,fe,Gt.width,Gt.height,0,Gt.data):Ie(
"WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):me?ie&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ye,0,0,Gt.width,Gt.height,ne,se,Gt.data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ye,fe,Gt.width,Gt.height,0,ne,se,Gt.data)}}}else{if(Re=b.mipmaps,me&&Fe){Re.length>0&&Xe++;let ge=ke(N[0]);t.texStorage2D(n.TEXTURE_CUBE_MAP,Xe,fe,ge.width,ge.height)}
for(let ge=0;ge<6;ge++)if(ve){me?ie&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,0,0,0,N[ge].width,N[ge].height,ne,se,N[ge].data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,0,fe,N[ge].width,N[ge].height,0,ne,se,N[ge].data);for(let Ye=0;Ye<Re.length;Ye++){let hi=Re[Ye].image[ge].image;me?ie&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ye+1,0,0,hi.width,hi.height,ne,se,hi.data):t.texImage2D(
n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ye+1,fe,hi.width,hi.height,0,ne,se,hi.data)}}else{me?ie&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,0,0,0,ne,se,N[ge]):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,0,fe,ne,se,N[ge]);for(let Ye=0;Ye<Re.length;Ye++){let Gt=Re[Ye];me?ie&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ye+1,0,0,ne,se,Gt.image[ge]):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ye+
1,fe,ne,se,Gt.image[ge])}}}A(b)&&b.mipmapsAutoUpdate===!0&&S(n.TEXTURE_CUBE_MAP),re.__version=$.version,b.onUpdate&&b.onUpdate(b)}R.__version=b.version}function Et(R,b,G,te,$,re){let ce=r.convert(G.format,G.colorSpace),q=r.convert(G.type),j=M(G.internalFormat,ce,q,G.normalized,G.colorSpace),oe=i.get(b),ve=i.get(G);if(ve.__renderTarget=b,!oe.__hasExternalTextures){let N=Math.max(1,b.width>>re),K=Math.
max(1,b.height>>re);$===n.TEXTURE_3D||$===n.TEXTURE_2D_ARRAY?t.texImage3D($,re,j,N,K,b.depth,0,ce,q,null):t.texImage2D($,re,j,N,K,0,ce,q,null)}t.bindFramebuffer(n.FRAMEBUFFER,R),le(b)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,te,$,ve.__webglTexture,0,wt(b)):($===n.TEXTURE_2D||$>=n.TEXTURE_CUBE_MAP_POSITIVE_X&&$<=n.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&n.framebufferTexture2D(n.FRAMEBUFFER,te,$,ve.
__webglTexture,re),t.bindFramebuffer(n.FRAMEBUFFER,null)}function ui(R,b,G){if(n.bindRenderbuffer(n.RENDERBUFFER,R),b.depthBuffer){let te=b.depthTexture,$=te&&te.isDepthTexture?te.type:null,re=y(b.stencilBuffer,$),ce=b.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;le(b)?a.renderbufferStorageMultisampleEXT(n.RENDERBUFFER,wt(b),re,b.width,b.height):G?n.renderbufferStorageMultisample(n.
RENDERBUFFER,wt(b),re,b.width,b.height):n.renderbufferStorage(n.RENDERBUFFER,re,b.width,b.height),n.framebufferRenderbuffer(n.FRAMEBUFFER,ce,n.RENDERBUFFER,R)}else{let te=b.textures;for(let $=0;$<te.length;$++){let re=te[$],ce=r.convert(re.format,re.colorSpace),q=r.convert(re.type),j=M(re.internalFormat,ce,q,re.normalized,re.colorSpace);le(b)?a.renderbufferStorageMultisampleEXT(n.RENDERBUFFER,wt(b),
j,b.width,b.height):G?n.renderbufferStorageMultisample(n.RENDERBUFFER,wt(b),j,b.width,b.height):n.renderbufferStorage(n.RENDERBUFFER,j,b.width,b.height)}}n.bindRenderbuffer(n.RENDERBUFFER,null)}function tn(R,b,G){let te=b.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(n.FRAMEBUFFER,R),!(b.depthTexture&&b.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTextur\
e must be an instance of THREE.DepthTexture.");let $=i.get(b.depthTexture);$.__renderTarget=b;let re=te?b.depthTexture.image[0]:b.depthTexture.image;(!$.__webglTexture||re.width!==b.width||re.height!==b.height)&&(re.width=b.width,re.height=b.height,b.depthTexture.needsUpdate=!0),te?xe(b.depthTexture,0):ye(b.depthTexture,0);let ce=$.__webglTexture,q=wt(b),j=te?n.TEXTURE_CUBE_MAP_POSITIVE_X+G:n.TEXTURE_2D,
oe=b.depthTexture.format===Yi?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;if(b.depthTexture.format===Gi)le(b)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,oe,j,ce,0,q):n.framebufferTexture2D(n.FRAMEBUFFER,oe,j,ce,0);else if(b.depthTexture.format===Yi)le(b)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,oe,j,ce,0,q):n.framebufferTexture2D(n.FRAMEBUFFER,oe,j,ce,0);else throw new Error("T\
HREE.WebGLTextures: Unknown depthTexture format.")}function On(R){let b=i.get(R),G=R.isWebGLCubeRenderTarget===!0;if(b.__boundDepthTexture!==R.depthTexture){let te=R.depthTexture;if(b.__depthDisposeCallback&&b.__depthDisposeCallback(),te){let $=()=>{delete b.__boundDepthTexture,delete b.__depthDisposeCallback,te.removeEventListener("dispose",$)};te.addEventListener("dispose",$),b.__depthDisposeCallback=
$}b.__boundDepthTexture=te}if(R.depthTexture&&!b.__autoAllocateDepthBuffer)if(G)for(let te=0;te<6;te++)tn(b.__webglFramebuffer[te],R,te);else R.texture.mipmaps.length>0?tn(b.__webglFramebuffer[0],R,0):tn(b.__webglFramebuffer,R,0);else if(G){b.__webglDepthbuffer=[];for(let te=0;te<6;te++)if(t.bindFramebuffer(n.FRAMEBUFFER,b.__webglFramebuffer[te]),b.__webglDepthbuffer[te]===void 0)b.__webglDepthbuffer[te]=
n.createRenderbuffer(),ui(b.__webglDepthbuffer[te],R,!1);else{let $=R.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,re=b.__webglDepthbuffer[te];n.bindRenderbuffer(n.RENDERBUFFER,re),n.framebufferRenderbuffer(n.FRAMEBUFFER,$,n.RENDERBUFFER,re)}}else if(R.texture.mipmaps.length>0?t.bindFramebuffer(n.FRAMEBUFFER,b.__webglFramebuffer[0]):t.bindFramebuffer(n.FRAMEBUFFER,b.__webglFramebuffer),
b.__webglDepthbuffer===void 0)b.__webglDepthbuffer=n.createRenderbuffer(),ui(b.__webglDepthbuffer,R,!1);else{let $=R.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,re=b.__webglDepthbuffer;n.bindRenderbuffer(n.RENDERBUFFER,re),n.framebufferRenderbuffer(n.FRAMEBUFFER,$,n.RENDERBUFFER,re)}t.bindFramebuffer(n.FRAMEBUFFER,null)}function Zn(R,b,G){let te=i.get(R);b!==void 0&&Et(te.__webglFramebuffer,
R,R.texture,n.COLOR_ATTACHMENT0,n.TEXTURE_2D,0),G!==void 0&&On(R)}function Kn(R){let b=R.texture,G=i.get(R),te=i.get(b);R.addEventListener("dispose",O),C(R);let $=R.textures,re=R.isWebGLCubeRenderTarget===!0,ce=$.length>1;if(ce||(te.__webglTexture===void 0&&(te.__webglTexture=n.createTexture()),te.__version=b.version,o.memory.textures++),re){G.__webglFramebuffer=[];for(let q=0;q<6;q++)if(b.mipmaps.
length>0){G.__webglFramebuffer[q]=[];for(let j=0;j<b.mipmaps.length;j++)G.__webglFramebuffer[q][j]=n.createFramebuffer()}else G.__webglFramebuffer[q]=n.createFramebuffer()}else{if(b.mipmaps.length>0){G.__webglFramebuffer=[];for(let q=0;q<b.mipmaps.length;q++)G.__webglFramebuffer[q]=n.createFramebuffer()}else G.__webglFramebuffer=n.createFramebuffer();if(ce)for(let q=0,j=$.length;q<j;q++){let oe=i.
get($[q]);oe.__webglTexture===void 0&&(oe.__webglTexture=n.createTexture(),o.memory.textures++)}if(R.samples>0&&le(R)===!1){G.__webglMultisampledFramebuffer=n.createFramebuffer(),G.__webglColorRenderbuffer=[],t.bindFramebuffer(n.FRAMEBUFFER,G.__webglMultisampledFramebuffer);for(let q=0;q<$.length;q++){let j=$[q];G.__webglColorRenderbuffer[q]=n.createRenderbuffer(),n.bindRenderbuffer(n.RENDERBUFFER,
G.__webglColorRenderbuffer[q]);let oe=r.convert(j.format,j.colorSpace),ve=r.convert(j.type),N=M(j.internalFormat,oe,ve,j.normalized,j.colorSpace,R.isXRRenderTarget===!0),K=wt(R);n.renderbufferStorageMultisample(n.RENDERBUFFER,K,N,R.width,R.height),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+q,n.RENDERBUFFER,G.__webglColorRenderbuffer[q])}n.bindRenderbuffer(n.RENDERBUFFER,null),R.depthBuffer&&
(G.__webglDepthRenderbuffer=n.createRenderbuffer(),ui(G.__webglDepthRenderbuffer,R,!0)),t.bindFramebuffer(n.FRAMEBUFFER,null)}}if(re){t.bindTexture(n.TEXTURE_CUBE_MAP,te.__webglTexture),ut(n.TEXTURE_CUBE_MAP,b);for(let q=0;q<6;q++)if(b.mipmaps.length>0)for(let j=0;j<b.mipmaps.length;j++)Et(G.__webglFramebuffer[q][j],R,b,n.COLOR_ATTACHMENT0,n.TEXTURE_CUBE_MAP_POSITIVE_X+q,j);else Et(G.__webglFramebuffer[q],
R,b,n.COLOR_ATTACHMENT0,n.TEXTURE_CUBE_MAP_POSITIVE_X+q,0);A(b)?S(n.TEXTURE_CUBE_MAP):b.mipmaps.length>0&&n.texParameteri(n.TEXTURE_CUBE_MAP,n.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),t.unbindTexture()}else if(ce){for(let q=0,j=$.length;q<j;q++){let oe=$[q],ve=i.get(oe),N=n.TEXTURE_2D;(R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(N=R.isWebGL3DRenderTarget?n.TEXTURE_3D:n.TEXTURE_2D_ARRAY),t.
bindTexture(N,ve.__webglTexture),ut(N,oe),Et(G.__webglFramebuffer,R,oe,n.COLOR_ATTACHMENT0+q,N,0),A(oe)&&S(N)}t.unbindTexture()}else{let q=n.TEXTURE_2D;if((R.isWebGL3DRenderTarget||R.isWebGLArrayRenderTarget)&&(q=R.isWebGL3DRenderTarget?n.TEXTURE_3D:n.TEXTURE_2D_ARRAY),t.bindTexture(q,te.__webglTexture),ut(q,b),b.mipmaps.length>0)for(let j=0;j<b.mipmaps.length;j++)Et(G.__webglFramebuffer[j],R,b,n.
COLOR_ATTACHMENT0,q,j);else Et(G.__webglFramebuffer,R,b,n.COLOR_ATTACHMENT0,q,0);A(b)?S(q):b.mipmaps.length>0&&n.texParameteri(q,n.TEXTURE_MAX_LEVEL,b.mipmaps.length-1),t.unbindTexture()}R.depthBuffer&&On(R)}function F(R){let b=R.textures;for(let G=0,te=b.length;G<te;G++){let $=b[G];if(A($)&&$.mipmapsAutoUpdate===!0){let re=w(R),ce=i.get($).__webglTexture;t.bindTexture(re,ce),S(re),t.unbindTexture()}}}
let Jn=[];function At(R){if(R.samples>0){if(le(R)===!1){let b=R.textures,G=R.width,te=R.height,$=n.COLOR_BUFFER_BIT,re=R.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,ce=i.get(R),q=b.length>1;if(q)for(let oe=0;oe<b.length;oe++)t.bindFramebuffer(n.FRAMEBUFFER,ce.__webglMultisampledFramebuffer),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.RENDERBUFFER,null),t.bindFramebuffer(
n.FRAMEBUFFER,ce.__webglFramebuffer),n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.TEXTURE_2D,null,0);t.bindFramebuffer(n.READ_FRAMEBUFFER,ce.__webglMultisampledFramebuffer),R.texture.mipmaps.length>0?t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ce.__webglFramebuffer[0]):t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ce.__webglFramebuffer);for(let oe=0;oe<b.length;oe++){if(R.resolveDepthBuffer&&
(R.depthBuffer&&($|=n.DEPTH_BUFFER_BIT),R.stencilBuffer&&R.resolveStencilBuffer&&($|=n.STENCIL_BUFFER_BIT)),q){n.framebufferRenderbuffer(n.READ_FRAMEBUFFER,n.COLOR_ATTACHMENT0,n.RENDERBUFFER,ce.__webglColorRenderbuffer[oe]);let ve=i.get(b[oe]).__webglTexture;n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0,n.TEXTURE_2D,ve,0)}n.blitFramebuffer(0,0,G,te,0,0,G,te,$,n.NEAREST),l===!0&&(Jn.
length=0,Jn.push(n.COLOR_ATTACHMENT0+oe),R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&Jn.push(re),n.invalidateFramebuffer(n.READ_FRAMEBUFFER,Jn))}if(t.bindFramebuffer(n.READ_FRAMEBUFFER,null),t.bindFramebuffer(n.DRAW_FRAMEBUFFER,null),q)for(let oe=0;oe<b.length;oe++){t.bindFramebuffer(n.FRAMEBUFFER,ce.__webglMultisampledFramebuffer),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+
oe,n.RENDERBUFFER,ce.__webglColorRenderbuffer[oe]);let ve=i.get(b[oe]).__webglTexture;t.bindFramebuffer(n.FRAMEBUFFER,ce.__webglFramebuffer),n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0+oe,n.TEXTURE_2D,ve,0)}t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ce.__webglMultisampledFramebuffer)}else if(R.depthBuffer&&R.storeMultisampledDepthBuffer===!1&&l){let b=R.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:
n.DEPTH_ATTACHMENT;n.invalidateFramebuffer(n.DRAW_FRAMEBUFFER,[b])}}}function wt(R){return Math.min(s.maxSamples,R.samples)}function le(R){let b=i.get(R);return R.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&b.__useRenderToTexture!==!1}function zt(R){let b=o.render.frame;u.get(R)!==b&&(u.set(R,b),R.update())}function Ue(R,b){let G=R.colorSpace,te=R.format,$=R.type;return R.isCompressedTexture===
!0||R.isVideoTexture===!0||G!==Sn&&G!==_s&&(qe.getTransfer(G)===ct?(te!==ri||$!==Nn)&&Ie("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Le("WebGLTextures: Unsupported texture color space:",G)),b}function ke(R){return typeof HTMLImageElement<"u"&&R instanceof HTMLImageElement?(c.width=R.naturalWidth||R.width,c.height=R.naturalHeight||R.height):typeof VideoFrame<
"u"&&R instanceof VideoFrame?(c.width=R.displayWidth,c.height=R.displayHeight):(c.width=R.width,c.height=R.height),c}this.allocateTextureUnit=Je,this.resetTextureUnits=ee,this.getTextureUnits=pe,this.setTextureUnits=Se,this.setTexture2D=ye,this.setTexture2DArray=Me,this.setTexture3D=Pe,this.setTextureCube=xe,this.rebindTextures=Zn,this.setupRenderTarget=Kn,this.updateRenderTargetMipmap=F,this.updateMultisampleRenderTarget=
At,this.setupDepthRenderbuffer=On,this.setupFrameBufferTexture=Et,this.useMultisampledRTT=le,this.dispose=H}function CT(n,e){function t(i,s=_s){let r,o=qe.getTransfer(s);if(i===Nn)return n.UNSIGNED_BYTE;if(i===du)return n.UNSIGNED_SHORT_4_4_4_4;if(i===fu)return n.UNSIGNED_SHORT_5_5_5_1;if(i===Yf)return n.UNSIGNED_INT_5_9_9_9_REV;if(i===Zf)return n.UNSIGNED_INT_10F_11F_11F_REV;if(i===Wf)return n.BYTE;
if(i===Xf)return n.SHORT;if(i===Do)return n.UNSIGNED_SHORT;if(i===hu)return n.INT;if(i===Ai)return n.UNSIGNED_INT;if(i===En)return n.FLOAT;if(i===wi)return n.HALF_FLOAT;if(i===Kf)return n.ALPHA;if(i===Jf)return n.RGB;if(i===ri)return n.RGBA;if(i===Gi)return n.DEPTH_COMPONENT;if(i===Yi)return n.DEPTH_STENCIL;if(i===pu)return n.RED;if(i===mu)return n.RED_INTEGER;if(i===zs)return n.RG;if(i===gu)return n.
RG_INTEGER;if(i===yu)return n.RGBA_INTEGER;if(i===Ja||i===qa||i===ja||i===Qa)if(o===ct)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(i===Ja)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(i===qa)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(i===ja)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(i===Qa)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_\
compressed_texture_s3tc"),r!==null){if(i===Ja)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(i===qa)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(i===ja)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(i===Qa)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(i===xu||i===_u||i===bu||i===Su)if(r=e.get("WEBGL_compressed_texture_pvrtc"),r!==null){if(i===xu)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(i===_u)return r.
COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(i===bu)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(i===Su)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(i===vu||i===Mu||i===Eu||i===Au||i===wu||i===$a||i===Tu)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(i===vu||i===Mu)return o===ct?r.COMPRESSED_SRGB8_ETC2:r.COMPRESSED_RGB8_ETC2;if(i===Eu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:
r.COMPRESSED_RGBA8_ETC2_EAC;if(i===Au)return r.COMPRESSED_R11_EAC;if(i===wu)return r.COMPRESSED_SIGNED_R11_EAC;if(i===$a)return r.COMPRESSED_RG11_EAC;if(i===Tu)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(i===Ru||i===Iu||i===Cu||i===Nu||i===Pu||i===Lu||i===Du||i===Uu||i===Fu||i===Ou||i===Bu||i===Gu||i===Vu||i===ku)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(i===Ru)return o===
ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(i===Iu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(i===Cu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(i===Nu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(i===Pu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:
r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(i===Lu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(i===Du)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(i===Uu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;if(i===Fu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;
if(i===Ou)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(i===Bu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(i===Gu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(i===Vu)return o===ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(i===ku)return o===
ct?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(i===zu||i===Hu||i===Wu)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(i===zu)return o===ct?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(i===Hu)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(i===Wu)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;
if(i===Xu||i===Yu||i===el||i===Zu)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(i===Xu)return r.COMPRESSED_RED_RGTC1_EXT;if(i===Yu)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(i===el)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(i===Zu)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return i===Pr?n.UNSIGNED_INT_24_8:n[i]!==void 0?n[i]:null}return{convert:t}}var NT=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,PT=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,_p=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let i=new Na(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=i}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,i=new ii({vertexShader:NT,fragmentShader:PT,uniforms:{
depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new ae(new vr(20,20),i)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},bp=class extends Mi{constructor(e,t){super();let i=this,s=null,r=1,o=null,a="local-floor",l=1,c=null,u=null,h=null,d=null,f=null,g=null,x=typeof XRWebGLBinding<"u",p=new _p,m={},_=t.getContextAttributes(),
A=null,S=null,w=[],M=[],y=new be,E=null,C=null,I=new Wt;I.viewport=new je;let D=new Wt;D.viewport=new je;let O=[I,D],U=new lu,B=null,H=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(Q){let ye=w[Q];return ye===void 0&&(ye=new vo,w[Q]=ye),ye.getTargetRaySpace()},this.getControllerGrip=function(Q){let ye=w[Q];return ye===void 0&&(ye=new vo,w[Q]=ye),ye.getGripSpace()},
this.getHand=function(Q){let ye=w[Q];return ye===void 0&&(ye=new vo,w[Q]=ye),ye.getHandSpace()};function Z(Q){let ye=M.indexOf(Q.inputSource);if(ye===-1)return;let Me=w[ye];Me!==void 0&&(Me.update(Q.inputSource,Q.frame,c||o),Me.dispatchEvent({type:Q.type,data:Q.inputSource}))}function k(){s.removeEventListener("select",Z),s.removeEventListener("selectstart",Z),s.removeEventListener("selectend",Z),
s.removeEventListener("squeeze",Z),s.removeEventListener("squeezestart",Z),s.removeEventListener("squeezeend",Z),s.removeEventListener("end",k),s.removeEventListener("inputsourceschange",J);for(let Q=0;Q<w.length;Q++){let ye=M[Q];ye!==null&&(M[Q]=null,w[Q].disconnect(ye))}B=null,H=null,p.reset();for(let Q in m)delete m[Q];if(e.setRenderTarget(A),f=null,d=null,h=null,s=null,S=null,Je.stop(),i.isPresenting=
!1,e.setPixelRatio(E),e.setSize(y.width,y.height,!1),C!==null){let Q=C.camera;Q.fov=C.fov,Q.zoom=C.zoom,Q.updateProjectionMatrix(),C=null}i.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(Q){r=Q,i.isPresenting===!0&&Ie("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(Q){a=Q,i.isPresenting===!0&&Ie("WebXRManager: Cann\
ot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(Q){c=Q},this.getBaseLayer=function(){return d!==null?d:f},this.getBinding=function(){return h===null&&x&&(h=new XRWebGLBinding(s,t)),h},this.getFrame=function(){return g},this.getSession=function(){return s},this.setSession=async function(Q){if(s=Q,s!==null){if(A=e.getRenderTarget(),
s.addEventListener("select",Z),s.addEventListener("selectstart",Z),s.addEventListener("selectend",Z),s.addEventListener("squeeze",Z),s.addEventListener("squeezestart",Z),s.addEventListener("squeezeend",Z),s.addEventListener("end",k),s.addEventListener("inputsourceschange",J),_.xrCompatible!==!0&&await t.makeXRCompatible(),E=e.getPixelRatio(),e.getSize(y),x&&"createProjectionLayer"in XRWebGLBinding.
prototype){let Me=null,Pe=null,xe=null;_.depth&&(xe=_.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,Me=_.stencil?Yi:Gi,Pe=_.stencil?Pr:Ai);let ze={colorFormat:t.RGBA8,depthFormat:xe,scaleFactor:r};h=this.getBinding(),d=h.createProjectionLayer(ze),s.updateRenderState({layers:[d]}),e.setPixelRatio(1),e.setSize(d.textureWidth,d.textureHeight,!1),S=new kn(d.textureWidth,d.textureHeight,{format:ri,type:Nn,
depthTexture:new hs(d.textureWidth,d.textureHeight,Pe,void 0,void 0,void 0,void 0,void 0,void 0,Me),stencilBuffer:_.stencil,colorSpace:e.outputColorSpace,samples:_.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}else{let Me={antialias:_.
antialias,alpha:!0,depth:_.depth,stencil:_.stencil,framebufferScaleFactor:r};f=new XRWebGLLayer(s,t,Me),s.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),S=new kn(f.framebufferWidth,f.framebufferHeight,{format:ri,type:Nn,colorSpace:e.outputColorSpace,stencilBuffer:_.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===
!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}S.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await s.requestReferenceSpace(a),Je.setContext(s),Je.start(),i.isPresenting=!0,i.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(s!==null)return s.environmentBlendMode},this.getDepthTexture=function(){
return p.getDepthTexture()};function J(Q){for(let ye=0;ye<Q.removed.length;ye++){let Me=Q.removed[ye],Pe=M.indexOf(Me);Pe>=0&&(M[Pe]=null,w[Pe].disconnect(Me))}for(let ye=0;ye<Q.added.length;ye++){let Me=Q.added[ye],Pe=M.indexOf(Me);if(Pe===-1){for(let ze=0;ze<w.length;ze++)if(ze>=M.length){M.push(Me),Pe=ze;break}else if(M[ze]===null){M[ze]=Me,Pe=ze;break}if(Pe===-1)break}let xe=w[Pe];xe&&xe.connect(
Me)}}function X(Q,ye){ye===null?Q.matrixWorld.copy(Q.matrix):Q.matrixWorld.multiplyMatrices(ye.matrixWorld,Q.matrix),Q.matrixWorldInverse.copy(Q.matrixWorld).invert()}this.updateCamera=function(Q){if(s===null)return;let ye=Q.near,Me=Q.far;p.texture!==null&&(p.depthNear>0&&(ye=p.depthNear),p.depthFar>0&&(Me=p.depthFar)),U.near=D.near=I.near=ye,U.far=D.far=I.far=Me,(B!==U.near||H!==U.far)&&(s.updateRenderState(
{depthNear:U.near,depthFar:U.far}),B=U.near,H=U.far),U.layers.mask=Q.layers.mask|6,I.layers.mask=U.layers.mask&-5,D.layers.mask=U.layers.mask&-3;let Pe=Q.parent,xe=U.cameras;X(U,Pe);for(let ze=0;ze<xe.length;ze++)X(xe[ze],Pe);U.projectionMatrix.copy(I.projectionMatrix),U.projectionMatrixInverse.copy(I.projectionMatrixInverse),C===null&&Q.isPerspectiveCamera&&(C={camera:Q,fov:Q.fov,zoom:Q.zoom}),ee(
Q,U,Pe)};function ee(Q,ye,Me){Me===null?Q.matrix.copy(ye.matrixWorld):(Q.matrix.copy(Me.matrixWorld),Q.matrix.invert(),Q.matrix.multiply(ye.matrixWorld)),Q.matrix.decompose(Q.position,Q.quaternion,Q.scale),Q.updateMatrixWorld(!0),Q.projectionMatrix.copy(ye.projectionMatrix),Q.projectionMatrixInverse.copy(ye.projectionMatrixInverse),Q.isPerspectiveCamera&&(Q.fov=yr*2*Math.atan(1/Q.projectionMatrix.
elements[5]),Q.zoom=1)}this.getCamera=function(){return U},this.getFoveation=function(){if(!(d===null&&f===null))return l},this.setFoveation=function(Q){l=Q,d!==null&&(d.fixedFoveation=Q),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=Q)},this.hasDepthSensing=function(){return p.texture!==null},this.getDepthSensingMesh=function(){return p.getMesh(U)},this.getCameraTexture=function(Q){return m[Q]};
let pe=null;function Se(Q,ye){if(u=ye.getViewerPose(c||o),g=ye,u!==null){let Me=u.views;f!==null&&(e.setRenderTargetFramebuffer(S,f.framebuffer),e.setRenderTarget(S));let Pe=!1;Me.length!==U.cameras.length&&(U.cameras.length=0,Pe=!0);for(let De=0;De<Me.length;De++){let ut=Me[De],Mt=null;if(f!==null)Mt=f.getViewport(ut);else{let en=h.getViewSubImage(d,ut);Mt=en.viewport,De===0&&(e.setRenderTargetTextures(
S,en.colorTexture,en.depthStencilTexture),e.setRenderTarget(S))}let tt=O[De];tt===void 0&&(tt=new Wt,tt.layers.enable(De),tt.viewport=new je,O[De]=tt),tt.matrix.fromArray(ut.transform.matrix),tt.matrix.decompose(tt.position,tt.quaternion,tt.scale),tt.projectionMatrix.fromArray(ut.projectionMatrix),tt.projectionMatrixInverse.copy(tt.projectionMatrix).invert(),tt.viewport.set(Mt.x,Mt.y,Mt.width,Mt.height),
De===0&&(U.matrix.copy(tt.matrix),U.matrix.decompose(U.position,U.quaternion,U.scale)),Pe===!0&&U.cameras.push(tt)}let xe=s.enabledFeatures;if(xe&&xe.includes("depth-sensing")&&s.depthUsage=="gpu-optimized"&&x){h=i.getBinding();let De=h.getDepthInformation(Me[0]);De&&De.isValid&&De.texture&&p.init(De,s.renderState)}if(xe&&xe.includes("camera-access")&&x){e.state.unbindTexture(),h=i.getBinding();for(let De=0;De<
Me.length;De++){let ut=Me[De].camera;if(ut){let Mt=m[ut];Mt||(Mt=new Na,m[ut]=Mt);let tt=h.getCameraImage(ut);Mt.sourceTexture=tt}}}}for(let Me=0;Me<w.length;Me++){let Pe=M[Me],xe=w[Me];Pe!==null&&xe!==void 0&&xe.update(Pe,ye,c||o)}pe&&pe(Q,ye),ye.detectedPlanes&&i.dispatchEvent({type:"planesdetected",data:ye}),g=null}let Je=new Ex;Je.setAnimationLoop(Se),this.setAnimationLoop=function(Q){pe=Q},this.
dispose=function(){}}},LT=new Ce,Dx=new Ve;Dx.set(-1,0,0,0,1,0,0,0,1);function DT(n,e){function t(p,m){p.matrixAutoUpdate===!0&&p.updateMatrix(),m.value.copy(p.matrix)}function i(p,m){m.color.getRGB(p.fogColor.value,op(n)),m.isFog?(p.fogNear.value=m.near,p.fogFar.value=m.far):m.isFogExp2&&(p.fogDensity.value=m.density)}function s(p,m,_,A,S){m.isNodeMaterial?m.uniformsNeedUpdate=!1:m.isMeshBasicMaterial?
r(p,m):m.isMeshLambertMaterial?(r(p,m),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)):m.isMeshToonMaterial?(r(p,m),h(p,m)):m.isMeshPhongMaterial?(r(p,m),u(p,m),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)):m.isMeshStandardMaterial?(r(p,m),d(p,m),m.isMeshPhysicalMaterial&&f(p,m,S)):m.isMeshMatcapMaterial?(r(p,m),g(p,m)):m.isMeshDepthMaterial?r(p,m):m.isMeshDistanceMaterial?(r(p,m),
x(p,m)):m.isMeshNormalMaterial?r(p,m):m.isLineBasicMaterial?(o(p,m),m.isLineDashedMaterial&&a(p,m)):m.isPointsMaterial?l(p,m,_,A):m.isSpriteMaterial?c(p,m):m.isShadowMaterial?(p.color.value.copy(m.color),p.opacity.value=m.opacity):m.isShaderMaterial&&(m.uniformsNeedUpdate=!1)}function r(p,m){p.opacity.value=m.opacity,m.color&&p.diffuse.value.copy(m.color),m.emissive&&p.emissive.value.copy(m.emissive).
multiplyScalar(m.emissiveIntensity),m.map&&(p.map.value=m.map,t(m.map,p.mapTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.bumpMap&&(p.bumpMap.value=m.bumpMap,t(m.bumpMap,p.bumpMapTransform),p.bumpScale.value=m.bumpScale,m.side===Mn&&(p.bumpScale.value*=-1)),m.normalMap&&(p.normalMap.value=m.normalMap,t(m.normalMap,p.normalMapTransform),p.normalScale.value.
copy(m.normalScale),m.side===Mn&&p.normalScale.value.negate()),m.displacementMap&&(p.displacementMap.value=m.displacementMap,t(m.displacementMap,p.displacementMapTransform),p.displacementScale.value=m.displacementScale,p.displacementBias.value=m.displacementBias),m.emissiveMap&&(p.emissiveMap.value=m.emissiveMap,t(m.emissiveMap,p.emissiveMapTransform)),m.specularMap&&(p.specularMap.value=m.specularMap,
t(m.specularMap,p.specularMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest);let _=e.get(m),A=_.envMap,S=_.envMapRotation;A&&(p.envMap.value=A,p.envMapRotation.value.setFromMatrix4(LT.makeRotationFromEuler(S)).transpose(),A.isCubeTexture&&A.isRenderTargetTexture===!1&&p.envMapRotation.value.premultiply(Dx),p.reflectivity.value=m.reflectivity,p.ior.value=m.ior,p.refractionRatio.value=m.refractionRatio),
m.lightMap&&(p.lightMap.value=m.lightMap,p.lightMapIntensity.value=m.lightMapIntensity,t(m.lightMap,p.lightMapTransform)),m.aoMap&&(p.aoMap.value=m.aoMap,p.aoMapIntensity.value=m.aoMapIntensity,t(m.aoMap,p.aoMapTransform))}function o(p,m){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,m.map&&(p.map.value=m.map,t(m.map,p.mapTransform))}function a(p,m){p.dashSize.value=m.dashSize,p.totalSize.
value=m.dashSize+m.gapSize,p.scale.value=m.scale}function l(p,m,_,A){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,p.size.value=m.size*_,p.scale.value=A*.5,m.map&&(p.map.value=m.map,t(m.map,p.uvTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest)}function c(p,m){p.diffuse.value.copy(m.color),p.opacity.value=
m.opacity,p.rotation.value=m.rotation,m.map&&(p.map.value=m.map,t(m.map,p.mapTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest)}function u(p,m){p.specular.value.copy(m.specular),p.shininess.value=Math.max(m.shininess,1e-4)}function h(p,m){m.gradientMap&&(p.gradientMap.value=m.gradientMap)}function d(p,m){p.metalness.
value=m.metalness,m.metalnessMap&&(p.metalnessMap.value=m.metalnessMap,t(m.metalnessMap,p.metalnessMapTransform)),p.roughness.value=m.roughness,m.roughnessMap&&(p.roughnessMap.value=m.roughnessMap,t(m.roughnessMap,p.roughnessMapTransform)),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)}function f(p,m,_){p.ior.value=m.ior,m.diffuseRoughness>0&&(p.diffuseRoughness.value=m.diffuseRoughness,m.diffuseRoughnessMap&&
(p.diffuseRoughnessMap.value=m.diffuseRoughnessMap,t(m.diffuseRoughnessMap,p.diffuseRoughnessMapTransform))),m.sheen>0&&(p.sheenColor.value.copy(m.sheenColor).multiplyScalar(m.sheen),p.sheenRoughness.value=m.sheenRoughness,m.sheenColorMap&&(p.sheenColorMap.value=m.sheenColorMap,t(m.sheenColorMap,p.sheenColorMapTransform)),m.sheenRoughnessMap&&(p.sheenRoughnessMap.value=m.sheenRoughnessMap,t(m.sheenRoughnessMap,
p.sheenRoughnessMapTransform))),m.clearcoat>0&&(p.clearcoat.value=m.clearcoat,p.clearcoatRoughness.value=m.clearcoatRoughness,m.clearcoatMap&&(p.clearcoatMap.value=m.clearcoatMap,t(m.clearcoatMap,p.clearcoatMapTransform)),m.clearcoatRoughnessMap&&(p.clearcoatRoughnessMap.value=m.clearcoatRoughnessMap,t(m.clearcoatRoughnessMap,p.clearcoatRoughnessMapTransform)),m.clearcoatNormalMap&&(p.clearcoatNormalMap.
value=m.clearcoatNormalMap,t(m.clearcoatNormalMap,p.clearcoatNormalMapTransform),p.clearcoatNormalScale.value.copy(m.clearcoatNormalScale),m.side===Mn&&p.clearcoatNormalScale.value.negate())),m.dispersion>0&&(p.dispersion.value=m.dispersion),m.retroreflectivity>0&&(p.retroreflectivity.value=m.retroreflectivity),m.iridescence>0&&(p.iridescence.value=m.iridescence,p.iridescenceIOR.value=m.iridescenceIOR,
p.iridescenceThicknessMinimum.value=m.iridescenceThicknessMinimum,p.iridescenceThicknessMaximum.value=m.iridescenceThicknessMaximum,m.iridescenceMap&&(p.iridescenceMap.value=m.iridescenceMap,t(m.iridescenceMap,p.iridescenceMapTransform)),m.iridescenceThicknessMap&&(p.iridescenceThicknessMap.value=m.iridescenceThicknessMap,t(m.iridescenceThicknessMap,p.iridescenceThicknessMapTransform))),m.transmission>
0&&(p.transmission.value=m.transmission,p.transmissionSamplerMap.value=_.texture,p.transmissionSamplerSize.value.set(_.width,_.height),m.transmissionMap&&(p.transmissionMap.value=m.transmissionMap,t(m.transmissionMap,p.transmissionMapTransform)),p.thickness.value=m.thickness,m.thicknessMap&&(p.thicknessMap.value=m.thicknessMap,t(m.thicknessMap,p.thicknessMapTransform)),p.attenuationDistance.value=
m.attenuationDistance,p.attenuationColor.value.copy(m.attenuationColor)),m.anisotropy>0&&(p.anisotropyVector.value.set(m.anisotropy*Math.cos(m.anisotropyRotation),m.anisotropy*Math.sin(m.anisotropyRotation)),m.anisotropyMap&&(p.anisotropyMap.value=m.anisotropyMap,t(m.anisotropyMap,p.anisotropyMapTransform))),p.specularIntensity.value=m.specularIntensity,p.specularColor.value.copy(m.specularColor),
m.specularColorMap&&(p.specularColorMap.value=m.specularColorMap,t(m.specularColorMap,p.specularColorMapTransform)),m.specularIntensityMap&&(p.specularIntensityMap.value=m.specularIntensityMap,t(m.specularIntensityMap,p.specularIntensityMapTransform))}function g(p,m){m.matcap&&(p.matcap.value=m.matcap)}function x(p,m){let _=e.get(m).light;p.referencePosition.value.setFromMatrixPosition(_.matrixWorld),
p.nearDistance.value=_.shadow.camera.near,p.farDistance.value=_.shadow.camera.far}return{refreshFogUniforms:i,refreshMaterialUniforms:s}}function UT(n,e,t,i){let s={},r={};function o(_,A){let S=A.program;i.uniformBlockBinding(_,S,s[_.id])}function a(_,A){let S=s[_.id];S===void 0&&(g(_),S=l(_),s[_.id]=S,_.addEventListener("dispose",p));let w=A.program;i.updateUBOMapping(_,w);let M=e.render.frame;r[_.
id]!==M&&(c(_),r[_.id]=M)}function l(_){let A=n.createBuffer(),S=_.__size,w=_.usage;return n.bindBuffer(n.UNIFORM_BUFFER,A),n.bufferData(n.UNIFORM_BUFFER,S,w),n.bindBuffer(n.UNIFORM_BUFFER,null),A}function c(_){let A=s[_.id],S=_.uniforms,w=_.__cache;n.bindBuffer(n.UNIFORM_BUFFER,A);for(let M=0,y=S.length;M<y;M++){let E=S[M];if(Array.isArray(E))for(let C=0,I=E.length;C<I;C++)u(E[C],M,C,w);else u(E,
M,0,w)}n.bindBuffer(n.UNIFORM_BUFFER,null)}function u(_,A,S,w){if(d(_,A,S,w)===!0){let M=_.__offset,y=_.value;if(Array.isArray(y)){let E=0;for(let C=0;C<y.length;C++){let I=y[C],D=x(I,!0);h(I,_.__data,E),E+=D.storage/Float32Array.BYTES_PER_ELEMENT}}else h(y,_.__data,0);n.bufferSubData(n.UNIFORM_BUFFER,M,_.__data)}}function h(_,A,S){typeof _=="number"||typeof _=="boolean"?A[S]=_:_.isMatrix3?(A[S]=_.
elements[0],A[S+1]=_.elements[1],A[S+2]=_.elements[2],A[S+3]=0,A[S+4]=_.elements[3],A[S+5]=_.elements[4],A[S+6]=_.elements[5],A[S+7]=0,A[S+8]=_.elements[6],A[S+9]=_.elements[7],A[S+10]=_.elements[8],A[S+11]=0):ArrayBuffer.isView(_)?A.set(_.subarray(0,A.length-S),S):_.toArray(A,S)}function d(_,A,S,w){let M=_.value,y=A+"_"+S;if(Array.isArray(M)){w[y]===void 0&&(w[y]=[]);let E=w[y],C=!1;for(let I=0;I<
M.length;I++)f(M[I],E,I)===!0&&(C=!0);return C}return f(M,w,y)}function f(_,A,S){if(A[S]===void 0)return typeof _=="number"||typeof _=="boolean"?A[S]=_:ArrayBuffer.isView(_)?A[S]=_.slice():A[S]=_.clone(),!0;{let w=A[S];if(typeof _=="number"||typeof _=="boolean"){if(w!==_)return A[S]=_,!0}else{if(ArrayBuffer.isView(_))return!0;if(w.equals(_)===!1)return w.copy(_),!0}}return!1}function g(_){let A=_.
uniforms,S=0,w=16;for(let y=0,E=A.length;y<E;y++){let C=Array.isArray(A[y])?A[y]:[A[y]];for(let I=0,D=C.length;I<D;I++){let O=C[I],U=Array.isArray(O.value)?O.value:[O.value],B=Array.isArray(A[y])||Array.isArray(O.value),H=S;for(let k=0,J=U.length;k<J;k++){let X=U[k],ee=x(X,B),pe=S%w,Se=pe%ee.boundary,Je=pe+Se;S+=Se,Je!==0&&w-Je<ee.storage&&(S+=w-Je),k===0&&(H=S),S+=ee.storage}let Z=O.type==="int"?
Int32Array:O.type==="uint"?Uint32Array:Float32Array;O.__data=new Z((S-H)/Float32Array.BYTES_PER_ELEMENT),O.__offset=H}}let M=S%w;return M>0&&(S+=w-M),_.__size=S,_.__cache={},this}function x(_,A){let S={boundary:0,storage:0};return typeof _=="number"||typeof _=="boolean"?(S.boundary=4,S.storage=4):_.isVector2?(S.boundary=8,S.storage=8):_.isVector3||_.isColor?(S.boundary=16,S.storage=12):_.isVector4?
(S.boundary=16,S.storage=16):_.isMatrix3?(S.boundary=16,S.storage=48):_.isMatrix4?(S.boundary=16,S.storage=64):_.isTexture?Ie("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(_)?(S.boundary=16,S.storage=_.byteLength):Ie("WebGLRenderer: Unsupported uniform value type.",_),A===!0&&(S.boundary=16,S.storage=Math.ceil(S.storage/16)*16),S}function p(_){let A=_.
target;A.removeEventListener("dispose",p),n.deleteBuffer(s[A.id]),delete s[A.id],delete r[A.id]}function m(){for(let _ in s)n.deleteBuffer(s[_]);s={},r={}}return{bind:o,update:a,dispose:m}}var FT=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,
13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,
14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,
15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,
10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,
14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,
4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,
1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),Ki=null;function OT(){return Ki===null&&(Ki=new wo(FT,16,16,zs,wi),Ki.name="DFG_LUT",Ki.minFilter=Xt,Ki.magFilter=
Xt,Ki.wrapS=$n,Ki.wrapT=$n,Ki.generateMipmaps=!1,Ki.needsUpdate=!0),Ki}var eh=class{constructor(e={}){let{canvas:t=qy(),context:i=null,depth:s=!0,stencil:r=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:u="default",failIfMajorPerformanceCaveat:h=!1,reversedDepthBuffer:d=!1,outputBufferType:f=Nn}=e;this.isWebGLRenderer=!0;let g;if(i!==null){if(typeof WebGLRenderingContext<
"u"&&i instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");g=i.getContextAttributes().alpha}else g=o;let x=f,p=new Set([yu,gu,mu]),m=new Set([Nn,Ai,Do,Pr,du,fu]),_=new Uint32Array(4),A=new Int32Array(4),S={textures:[],min:[],max:[],resolution:[],intensity:[]},w=null,M=null,y=[],E=[],C=null;this.domElement=t,this.debug={checkShaderErrors:!0,
diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=Wi,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let I=this,D=!1,O=null,U=null,B=null,H=null;this._outputColorSpace=Ft;let Z=0,k=0,J=null,X=-1,ee=null,pe=new je,
Se=new je,Je=null,Q=new Te(0),ye=0,Me=t.width,Pe=t.height,xe=1,ze=null,Bt=null,De=new je(0,0,Me,Pe),ut=new je(0,0,Me,Pe),Mt=!1,tt=new Ds,en=new Kc,Lt=!1,Yn=!1,Et=new Ce,ui=new T,tn=new je,On={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},Zn=!1;function Kn(){return J===null?xe:1}let F=i;function Jn(v,L){return t.getContext(v,L)}let At,wt,le,zt,Ue,ke,R,b,G,te,$,re,ce,q,
j,oe,ve,N,K,ne,se,fe,me;try{let v={alpha:!0,depth:s,stencil:r,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:u,failIfMajorPerformanceCaveat:h};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",Xe,!1),t.addEventListener("webglcontextrestored",Re,!1),t.addEventListener("webglcontextcreationerror",ge,!1),F===null){
let L="webgl2";if(F=Jn(L,v),F===null)throw Jn(L)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Fe()}catch(v){throw t.removeEventListener("webglcontextlost",Xe,!1),t.removeEventListener("webglcontextrestored",Re,!1),t.removeEventListener("webglcontextcreationerror",ge,!1),Le("WebGLRendere\
r: "+v.message),v}function Fe(){At=new KA(F),At.init(),se=new CT(F,At),wt=new OA(F,At,e,se),le=new RT(F,At),wt.reversedDepthBuffer&&d&&le.buffers.depth.setReversed(!0),U=F.createFramebuffer(),B=F.createFramebuffer(),H=F.createFramebuffer(),zt=new jA(F),Ue=new pT,ke=new IT(F,At,le,Ue,wt,se,zt),R=new ZA(I),b=new qv(F),fe=new UA(F,b),G=new JA(F,b,zt,fe),te=new $A(F,G,b,fe,zt),N=new QA(F,wt,ke),j=new BA(
Ue),$=new fT(I,R,At,wt,fe,j),re=new DT(I,Ue),ce=new gT,q=new vT(At),ve=new DA(I,R,le,te,g,l),oe=new TT(I,te,wt),me=new UT(F,zt,wt,le),K=new FA(F,At,zt),ne=new qA(F,At,zt),zt.programs=$.programs,I.capabilities=wt,I.extensions=At,I.properties=Ue,I.renderLists=ce,I.shadowMap=oe,I.state=le,I.info=zt}x!==Nn&&(C=new tw(x,t.width,t.height,a,s,r));let ie=new bp(I,F);this.xr=ie,this.getContext=function(){return F},
this.getContextAttributes=function(){return F.getContextAttributes()},this.forceContextLoss=function(){let v=At.get("WEBGL_lose_context");v&&v.loseContext()},this.forceContextRestore=function(){let v=At.get("WEBGL_lose_context");v&&v.restoreContext()},this.getPixelRatio=function(){return xe},this.setPixelRatio=function(v){v===void 0||v===xe||(xe=v,this.setSize(Me,Pe,!1))},this.getSize=function(v){
return v.set(Me,Pe)},this.setSize=function(v,L,Y=!0){if(ie.isPresenting){Ie("WebGLRenderer: Can't change size while VR device is presenting.");return}Me=v,Pe=L,t.width=Math.floor(v*xe),t.height=Math.floor(L*xe),Y===!0&&(t.style.width=v+"px",t.style.height=L+"px"),C!==null&&C.setSize(t.width,t.height),this.setViewport(0,0,v,L)},this.getDrawingBufferSize=function(v){return v.set(Me*xe,Pe*xe).floor()},
this.setDrawingBufferSize=function(v,L,Y){Me=v,Pe=L,xe=Y,t.width=Math.floor(v*Y),t.height=Math.floor(L*Y),C!==null&&C.setSize(t.width,t.height),this.setViewport(0,0,v,L)},this.setEffects=function(v){if(x===Nn){Le("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(v){for(let L=0;L<v.length;L++)if(v[L].isOutputPass===!0){Ie("WebGLRenderer: OutputPas\
s is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}C.setEffects(v||[])},this.getCurrentViewport=function(v){return v.copy(pe)},this.getViewport=function(v){return v.copy(De)},this.setViewport=function(v,L,Y,V){v.isVector4?De.set(v.x,v.y,v.z,v.w):De.set(v,L,Y,V),le.viewport(pe.copy(De).multiplyScalar(Kn()).round())},this.getScissor=function(v){
return v.copy(ut)},this.setScissor=function(v,L,Y,V){v.isVector4?ut.set(v.x,v.y,v.z,v.w):ut.set(v,L,Y,V),le.scissor(Se.copy(ut).multiplyScalar(Kn()).round())},this.getScissorTest=function(){return Mt},this.setScissorTest=function(v){le.setScissorTest(Mt=v)},this.setOpaqueSort=function(v){ze=v},this.setTransparentSort=function(v){Bt=v},this.getClearColor=function(v){return v.copy(ve.getClearColor())},
this.setClearColor=function(){ve.setClearColor(...arguments)},this.getClearAlpha=function(){return ve.getClearAlpha()},this.setClearAlpha=function(){ve.setClearAlpha(...arguments)},this.clear=function(v=!0,L=!0,Y=!0){let V=0;if(v){let z=!1;if(J!==null){let ue=J.texture.format;z=p.has(ue)}if(z){let ue=J.texture.type,Ee=m.has(ue),he=ve.getClearColor(),_e=ve.getClearAlpha(),Ne=he.r,Be=he.g,nt=he.b;Ee?
(_[0]=Ne,_[1]=Be,_[2]=nt,_[3]=_e,F.clearBufferuiv(F.COLOR,0,_)):(A[0]=Ne,A[1]=Be,A[2]=nt,A[3]=_e,F.clearBufferiv(F.COLOR,0,A))}else V|=F.COLOR_BUFFER_BIT}L&&(V|=F.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),Y&&(V|=F.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),V!==0&&F.clear(V)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(
!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(v){v.setRenderer(this),O=v},this.dispose=function(){t.removeEventListener("webglcontextlost",Xe,!1),t.removeEventListener("webglcontextrestored",Re,!1),t.removeEventListener("webglcontextcreationerror",ge,!1),C!==null&&C.dispose(),ve.dispose(),ce.dispose(),q.dispose(),ke.dispose(),Ue.dispose(),R.dispose(),te.
dispose(),G.dispose(),fe.dispose(),me.dispose(),$.dispose(),ie.dispose(),ie.removeEventListener("sessionstart",Wm),ie.removeEventListener("sessionend",Xm),Qs.stop()};function Xe(v){v.preventDefault(),Ma("WebGLRenderer: Context Lost."),D=!0}function Re(){Ma("WebGLRenderer: Context Restored."),D=!1;let v=zt.autoReset,L=oe.enabled,Y=oe.autoUpdate,V=oe.needsUpdate,z=oe.type;Fe(),zt.autoReset=v,oe.enabled=
L,oe.autoUpdate=Y,oe.needsUpdate=V,oe.type=z}function ge(v){Le("WebGLRenderer: A WebGL context could not be created. Reason: ",v.statusMessage)}function Ye(v){let L=v.target;L.removeEventListener("dispose",Ye),Gt(L)}function Gt(v){hi(v),Ue.remove(v)}function hi(v){let L=Ue.get(v).programs;L!==void 0&&(L.forEach(function(Y){$.releaseProgram(Y)}),(v.isShaderMaterial||v.isNodeMaterial)&&$.releaseShaderCache(
v))}this.renderBufferDirect=function(v,L,Y,V,z,ue){L===null&&(L=On);let Ee=z.isMesh&&z.matrixWorld.determinantAffine()<0,he=Rb(v,L,Y,V,z);le.setMaterial(V,Ee);let _e=Y.index,Ne=1;if(V.wireframe===!0){if(_e=G.getWireframeAttribute(Y),_e===void 0)return;Ne=2}let Be=Y.drawRange,nt=Y.attributes.position,we=Be.start*Ne,et=(Be.start+Be.count)*Ne;ue!==null&&(we=Math.max(we,ue.start*Ne),et=Math.min(et,(ue.
start+ue.count)*Ne)),_e!==null?(we=Math.max(we,0),et=Math.min(et,_e.count)):nt!=null&&(we=Math.max(we,0),et=Math.min(et,nt.count));let Dt=et-we;if(Dt<0||Dt===1/0)return;fe.setup(z,V,he,Y,_e);let _t,mt=K;if(_e!==null&&(_t=b.get(_e),mt=ne,mt.setIndex(_t)),z.isMesh)V.wireframe===!0?(le.setLineWidth(V.wireframeLinewidth*Kn()),mt.setMode(F.LINES)):mt.setMode(F.TRIANGLES);else if(z.isLine){let cn=V.linewidth;
cn===void 0&&(cn=1),le.setLineWidth(cn*Kn()),z.isLineSegments?mt.setMode(F.LINES):z.isLineLoop?mt.setMode(F.LINE_LOOP):mt.setMode(F.LINE_STRIP)}else z.isPoints?mt.setMode(F.POINTS):z.isSprite&&mt.setMode(F.TRIANGLES);if(z.isBatchedMesh)if(At.get("WEBGL_multi_draw"))mt.renderMultiDraw(z._multiDrawStarts,z._multiDrawCounts,z._multiDrawCount);else{let cn=z._multiDrawStarts,Ae=z._multiDrawCounts,xn=z.
_multiDrawCount,ot=_e?b.get(_e).bytesPerElement:1,$s=Ue.get(V).currentProgram.getUniforms();for(let un=0;un<xn;un++)$s.setValue(F,"_gl_DrawID",un),mt.render(cn[un]/ot,Ae[un])}else if(z.isInstancedMesh)mt.renderInstances(we,Dt,z.count);else if(Y.isInstancedBufferGeometry){let cn=Y._maxInstanceCount!==void 0?Y._maxInstanceCount:1/0,Ae=Math.min(Y.instanceCount,cn);mt.renderInstances(we,Dt,Ae)}else mt.
render(we,Dt)};function Hm(v,L,Y,V){O!==null&&v.isNodeMaterial&&O.setObject(V,v),Lt===!0&&j.setState(v,Y,!1),v.transparent===!0&&v.side===gn&&v.forceSinglePass===!1?(v.side=Mn,v.needsUpdate=!0,qo(v,L,V),v.side=Hi,v.needsUpdate=!0,qo(v,L,V),v.side=gn):qo(v,L,V)}this.compile=function(v,L,Y=null){Y===null&&(Y=v),O!==null&&O.renderStart(v,L,Y),M=q.get(Y),M.init(L),E.push(M),Y.traverseVisible(function(z){
z.isLight&&z.layers.test(L.layers)&&(M.pushLight(z),z.castShadow&&M.pushShadow(z))}),v!==Y&&v.traverseVisible(function(z){z.isLight&&z.layers.test(L.layers)&&(M.pushLight(z),z.castShadow&&M.pushShadow(z))}),M.setupLights(),O!==null&&O.updateLights(M.state.lightsArray),Yn=this.localClippingEnabled,Lt=j.init(this.clippingPlanes,Yn),Lt===!0&&j.setGlobalState(this.clippingPlanes,L),O!==null&&oe.render(
M.state.shadowsArray,Y,L);let V=new Set;return v.traverse(function(z){if(!(z.isMesh||z.isPoints||z.isLine||z.isSprite))return;let ue=z.material;if(ue)if(Array.isArray(ue))for(let Ee=0;Ee<ue.length;Ee++){let he=ue[Ee];Hm(he,Y,L,z),V.add(he)}else Hm(ue,Y,L,z),V.add(ue)}),M=E.pop(),O!==null&&O.renderEnd(),V},this.compileAsync=function(v,L,Y=null){let V=this.compile(v,L,Y);return new Promise(z=>{function ue(){
if(V.forEach(function(Ee){let _e=Ue.get(Ee).currentProgram;(_e===void 0||_e.isReady())&&V.delete(Ee)}),V.size===0){z(v);return}setTimeout(ue,10)}At.get("KHR_parallel_shader_compile")!==null?ue():setTimeout(ue,10)})};let ed=null;function wb(v){ed&&ed(v)}function Wm(){Qs.stop()}function Xm(){Qs.start()}let Qs=new Ex;Qs.setAnimationLoop(wb),typeof self<"u"&&Qs.setContext(self),this.setAnimationLoop=function(v){
ed=v,ie.setAnimationLoop(v),v===null?Qs.stop():Qs.start()},ie.addEventListener("sessionstart",Wm),ie.addEventListener("sessionend",Xm),this.render=function(v,L){if(L!==void 0&&L.isCamera!==!0){Le("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(D===!0)return;O!==null&&O.renderStart(v,L);let Y=ie.enabled===!0&&ie.isPresenting===!0,V=C!==null&&(J===null||Y)&&C.begin(I,J);
if(v.matrixWorldAutoUpdate===!0&&v.updateMatrixWorld(),L.parent===null&&L.matrixWorldAutoUpdate===!0&&L.updateMatrixWorld(),ie.enabled===!0&&ie.isPresenting===!0&&(C===null||C.isCompositing()===!1)&&(ie.cameraAutoUpdate===!0&&ie.updateCamera(L),L=ie.getCamera()),v.isScene===!0&&v.onBeforeRender(I,v,L,J),M=q.get(v,E.length),M.init(L),M.state.textureUnits=ke.getTextureUnits(),E.push(M),Et.multiplyMatrices(
L.projectionMatrix,L.matrixWorldInverse),L.isArrayCamera?en.setFromArrayCamera(L):tt.setFromProjectionMatrix(Et,ei,L.reversedDepth),Yn=this.localClippingEnabled,Lt=j.init(this.clippingPlanes,Yn),w=ce.get(v,y.length),w.init(),y.push(w),this.info.render.frame++,ie.enabled===!0&&ie.isPresenting===!0){let Ee=I.xr.getDepthSensingMesh();Ee!==null&&td(Ee,L,-1/0,I.sortObjects)}td(v,L,0,I.sortObjects),w.finish(),
O!==null&&O.updateLights(M.state.lightsArray),I.sortObjects===!0&&w.sort(ze,Bt),Zn=ie.enabled===!1||ie.isPresenting===!1||ie.hasDepthSensing()===!1,Zn&&ve.addToRenderList(w,v),this.info.autoReset===!0&&this.info.reset(),Lt===!0&&j.beginShadows();let z=M.state.shadowsArray;if(oe.render(z,v,L),Lt===!0&&j.endShadows(),(V&&C.hasRenderPass())===!1){let Ee=w.opaque,he=w.transmissive;if(M.setupLights(),L.
isArrayCamera){let _e=L.cameras;if(he.length>0)for(let Ne=0,Be=_e.length;Ne<Be;Ne++){let nt=_e[Ne];Zm(Ee,he,v,nt)}Zn&&ve.render(v);for(let Ne=0,Be=_e.length;Ne<Be;Ne++){let nt=_e[Ne];Ym(w,v,nt,nt.viewport)}}else he.length>0&&Zm(Ee,he,v,L),Zn&&ve.render(v),Ym(w,v,L)}J!==null&&k===0&&(ke.updateMultisampleRenderTarget(J),ke.updateRenderTargetMipmap(J)),V&&C.end(I),v.isScene===!0&&v.onAfterRender(I,v,
L),fe.resetDefaultState(),X=-1,ee=null,E.pop(),E.length>0?(M=E[E.length-1],ke.setTextureUnits(M.state.textureUnits),Lt===!0&&j.setGlobalState(I.clippingPlanes,M.state.camera)):M=null,y.pop(),y.length>0?w=y[y.length-1]:w=null,O!==null&&O.renderEnd()};function td(v,L,Y,V){if(v.visible===!1)return;if(v.layers.test(L.layers)){if(v.isGroup)Y=v.renderOrder;else if(v.isLOD)v.autoUpdate===!0&&v.update(L);else if(v.
isLight)M.pushLight(v),v.castShadow&&M.pushShadow(v);else if(v.isSprite){let Ee=L.isArrayCamera?en:tt;if(!v.frustumCulled||v.intersectsFrustum(Ee)){V&&tn.setFromMatrixPosition(v.matrixWorld).applyMatrix4(Et);let he=te.update(v),_e=v.material;_e.visible&&w.push(v,he,_e,Y,tn.z,null,L)}}else if(v.isMesh||v.isLine||v.isPoints){let Ee=L.isArrayCamera?en:tt;if(!v.frustumCulled||v.intersectsFrustum(Ee)){
let he=te.update(v),_e=v.material;if(V&&(v.boundingSphere!==void 0?(v.boundingSphere===null&&v.computeBoundingSphere(),tn.copy(v.boundingSphere.center)):(he.boundingSphere===null&&he.computeBoundingSphere(),tn.copy(he.boundingSphere.center)),tn.applyMatrix4(v.matrixWorld).applyMatrix4(Et)),Array.isArray(_e)){let Ne=he.groups;for(let Be=0,nt=Ne.length;Be<nt;Be++){let we=Ne[Be],et=_e[we.materialIndex];
et&&et.visible&&w.push(v,he,et,Y,tn.z,we,L)}}else _e.visible&&w.push(v,he,_e,Y,tn.z,null,L)}}}let ue=v.children;for(let Ee=0,he=ue.length;Ee<he;Ee++)td(ue[Ee],L,Y,V)}function Ym(v,L,Y,V){let{opaque:z,transmissive:ue,transparent:Ee}=v;M.setupLightsView(Y),Lt===!0&&j.setGlobalState(I.clippingPlanes,Y),V&&le.viewport(pe.copy(V)),z.length>0&&Rl(z,L,Y),ue.length>0&&Rl(ue,L,Y),Ee.length>0&&Rl(Ee,L,Y),le.
buffers.depth.setTest(!0),le.buffers.depth.setMask(!0),le.buffers.color.setMask(!0),le.setPolygonOffset(!1)}function Zm(v,L,Y,V){if((Y.isScene===!0?Y.overrideMaterial:null)!==null)return;if(M.state.transmissionRenderTarget[V.id]===void 0){let we=At.has("EXT_color_buffer_half_float")||At.has("EXT_color_buffer_float");M.state.transmissionRenderTarget[V.id]=new kn(1,1,{generateMipmaps:!0,type:we?wi:Nn,
minFilter:Xi,samples:Math.max(4,wt.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:qe.workingColorSpace})}let ue=M.state.transmissionRenderTarget[V.id],Ee=V.viewport||pe;ue.setSize(Ee.z*I.transmissionResolutionScale,Ee.w*I.transmissionResolutionScale);let he=I.getRenderTarget(),_e=I.getActiveCubeFace(),
Ne=I.getActiveMipmapLevel();I.setRenderTarget(ue),I.getClearColor(Q),ye=I.getClearAlpha(),ye<1&&I.setClearColor(16777215,.5),I.clear(),Zn&&ve.render(Y);let Be=I.toneMapping;I.toneMapping=Wi;let nt=V.viewport;if(V.viewport!==void 0&&(V.viewport=void 0),M.setupLightsView(V),Lt===!0&&j.setGlobalState(I.clippingPlanes,V),Rl(v,Y,V),ke.updateMultisampleRenderTarget(ue),ke.updateRenderTargetMipmap(ue),At.
has("WEBGL_multisampled_render_to_texture")===!1){let we=!1;for(let et=0,Dt=L.length;et<Dt;et++){let _t=L[et],{object:mt,geometry:cn,material:Ae,group:xn}=_t;if(Ae.side===gn&&mt.layers.test(V.layers)){let ot=Ae.side;Ae.side=Mn,Ae.needsUpdate=!0,Km(mt,Y,V,cn,Ae,xn),Ae.side=ot,Ae.needsUpdate=!0,we=!0}}we===!0&&(ke.updateMultisampleRenderTarget(ue),ke.updateRenderTargetMipmap(ue))}I.setRenderTarget(he,
_e,Ne),I.setClearColor(Q,ye),nt!==void 0&&(V.viewport=nt),I.toneMapping=Be}function Rl(v,L,Y){let V=L.isScene===!0?L.overrideMaterial:null;for(let z=0,ue=v.length;z<ue;z++){let Ee=v[z],{object:he,geometry:_e,group:Ne}=Ee,Be=Ee.material;Be.allowOverride===!0&&V!==null&&(Be=V),he.layers.test(Y.layers)&&Km(he,L,Y,_e,Be,Ne)}}function Km(v,L,Y,V,z,ue){O!==null&&z.isNodeMaterial&&O.setObject(v,z),v.onBeforeRender(
I,L,Y,V,z,ue),v.modelViewMatrix.multiplyMatrices(Y.matrixWorldInverse,v.matrixWorld),v.normalMatrix.getNormalMatrix(v.modelViewMatrix),z.onBeforeRender(I,L,Y,V,v,ue),z.transparent===!0&&z.side===gn&&z.forceSinglePass===!1?(z.side=Mn,z.needsUpdate=!0,I.renderBufferDirect(Y,L,V,z,v,ue),z.side=Hi,z.needsUpdate=!0,I.renderBufferDirect(Y,L,V,z,v,ue),z.side=gn):I.renderBufferDirect(Y,L,V,z,v,ue),v.onAfterRender(
I,L,Y,V,z,ue)}function Jm(v){let L=0;for(let Y of v)Y.texture!==null&&L++;return L}function qo(v,L,Y){L.isScene!==!0&&(L=On);let V=Ue.get(v),z=M.state.lights,ue=M.state.shadowsArray,Ee=z.state.version,he=$.getParameters(v,z.state,ue,L,Y,M.state.lightProbeGridArray),_e=$.getProgramCacheKey(he),Ne=V.programs;V.environment=v.isMeshStandardMaterial||v.isMeshLambertMaterial||v.isMeshPhongMaterial?L.environment:
null,V.fog=L.fog;let Be=v.isMeshStandardMaterial||v.isMeshLambertMaterial&&!v.envMap||v.isMeshPhongMaterial&&!v.envMap;V.envMap=R.get(v.envMap||V.environment,Be),V.envMapRotation=V.environment!==null&&v.envMap===null?L.environmentRotation:v.envMapRotation,Ne===void 0&&(v.addEventListener("dispose",Ye),Ne=new Map,V.programs=Ne,V.programVariants=new Map);let nt=Ne.get(_e);if(nt!==void 0){if(V.currentProgram===
nt&&V.lightsStateVersion===Ee)return jm(v,he),nt}else he.uniforms=$.getUniforms(v),O!==null&&v.isNodeMaterial&&O.build(v,Y,he),v.onBeforeCompile(he,I),nt=$.acquireProgram(he,_e),Ne.set(_e,nt),V.uniforms=he.uniforms;let we=V.uniforms;return(!v.isShaderMaterial&&!v.isRawShaderMaterial||v.clipping===!0)&&(we.clippingPlanes=j.uniform),jm(v,he),V.needsLights=Cb(v),V.lightsStateVersion=Ee,V.needsLights&&
(we.ambientLightColor.value=z.state.ambient,we.sunLights.value=z.state.sun,we.sunLightShadows.value=z.state.sunShadow,we.directionalLights.value=z.state.directional,we.directionalLightShadows.value=z.state.directionalShadow,we.spotLights.value=z.state.spot,we.spotLightShadows.value=z.state.spotShadow,we.rectAreaLights.value=z.state.rectArea,we.ltc_1.value=z.state.rectAreaLTC1,we.ltc_2.value=z.state.
rectAreaLTC2,we.pointLights.value=z.state.point,we.pointLightShadows.value=z.state.pointShadow,we.hemisphereLights.value=z.state.hemi,we.sunShadowMatrix.value=z.state.sunShadowMatrix,we.sunShadowCascade.value=z.state.sunShadowCascade,we.directionalShadowMatrix.value=z.state.directionalShadowMatrix,we.spotLightMatrix.value=z.state.spotLightMatrix,we.spotLightMap.value=z.state.spotLightMap,we.pointShadowMatrix.
value=z.state.pointShadowMatrix),V.numLightProbeGrids=Jm(M.state.lightProbeGridArray),V.currentProgram=nt,V.uniformsList=null,nt}function Tb(v,L,Y,V,z){let ue=Ue.get(v),Ee=ue.currentProgram.id+","+V+","+z,he=ue.programVariants.get(Ee);return he===void 0?(he=qo(v,L,Y),ue.programVariants.set(Ee,he)):(ue.currentProgram=he,ue.uniformsList=null,ue.outputColorSpace=V,ue.toneMapping=z),he}function qm(v){
if(v.uniformsList===null){let L=v.currentProgram.getUniforms();v.uniformsList=Fo.seqWithValue(L.seq,v.uniforms)}return v.uniformsList}function jm(v,L){let Y=Ue.get(v);Y.outputColorSpace=L.outputColorSpace,Y.batching=L.batching,Y.batchingColor=L.batchingColor,Y.instancing=L.instancing,Y.instancingColor=L.instancingColor,Y.instancingMorph=L.instancingMorph,Y.skinning=L.skinning,Y.morphTargets=L.morphTargets,
Y.morphNormals=L.morphNormals,Y.morphColors=L.morphColors,Y.morphTargetsCount=L.morphTargetsCount,Y.numClippingPlanes=L.numClippingPlanes,Y.numIntersection=L.numClipIntersection,Y.vertexAlphas=L.vertexAlphas,Y.vertexTangents=L.vertexTangents,Y.toneMapping=L.toneMapping}function Rb(v,L,Y,V,z){L.isScene!==!0&&(L=On),ke.resetTextureUnits();let ue=L.fog,Ee=V.isMeshStandardMaterial||V.isMeshLambertMaterial||
V.isMeshPhongMaterial?L.environment:null,he=J===null?I.outputColorSpace:J.isXRRenderTarget===!0?J.texture.colorSpace:qe.workingColorSpace,_e=V.isMeshStandardMaterial||V.isMeshLambertMaterial&&!V.envMap||V.isMeshPhongMaterial&&!V.envMap,Ne=R.get(V.envMap||Ee,_e),Be=V.vertexColors===!0&&!!Y.attributes.color&&Y.attributes.color.itemSize===4,nt=!!Y.attributes.tangent&&(!!V.normalMap||V.anisotropy>0),we=!!Y.
morphAttributes.position,et=!!Y.morphAttributes.normal,Dt=!!Y.morphAttributes.color,_t=Wi;V.toneMapped&&(J===null||J.isXRRenderTarget===!0)&&(_t=I.toneMapping);let mt=Y.morphAttributes.position||Y.morphAttributes.normal||Y.morphAttributes.color,cn=mt!==void 0?mt.length:0,Ae=Ue.get(V),xn=M.state.lights;if(Lt===!0&&(Yn===!0||v!==ee)){let St=v===ee&&V.id===X;j.setState(V,v,St)}let ot=!1,$s=!1;V.version===
Ae.__version?Ae.needsLights&&Ae.lightsStateVersion!==xn.state.version||z.isBatchedMesh&&Ae.batching===!1||!z.isBatchedMesh&&Ae.batching===!0||z.isBatchedMesh&&Ae.batchingColor===!0&&z._colorsTexture===null||z.isBatchedMesh&&Ae.batchingColor===!1&&z._colorsTexture!==null||z.isInstancedMesh&&Ae.instancing===!1||!z.isInstancedMesh&&Ae.instancing===!0||z.isSkinnedMesh&&Ae.skinning===!1||!z.isSkinnedMesh&&
Ae.skinning===!0||z.isInstancedMesh&&Ae.instancingColor===!0&&z.instanceColor===null||z.isInstancedMesh&&Ae.instancingColor===!1&&z.instanceColor!==null||z.isInstancedMesh&&Ae.instancingMorph===!0&&z.morphTexture===null||z.isInstancedMesh&&Ae.instancingMorph===!1&&z.morphTexture!==null||Ae.envMap!==Ne||V.fog===!0&&Ae.fog!==ue||Ae.numClippingPlanes!==void 0&&(Ae.numClippingPlanes!==j.numPlanes||Ae.
numIntersection!==j.numIntersection)||Ae.vertexAlphas!==Be||Ae.vertexTangents!==nt||Ae.morphTargets!==we||Ae.morphNormals!==et||Ae.morphColors!==Dt||Ae.morphTargetsCount!==cn||Ae.numLightProbeGrids!==Jm(M.state.lightProbeGridArray)?ot=!0:(Ae.outputColorSpace!==he||Ae.toneMapping!==_t)&&($s=!0):(ot=!0,Ae.__version=V.version);let un=Ae.currentProgram;(ot===!0||$s===!0)&&(un=$s===!0?Tb(V,L,z,he,_t):qo(
V,L,z),O&&V.isNodeMaterial&&O.onUpdateProgram(V,un,Ae));let Il=!1,As=!1,er=!1,st=un.getUniforms(),Jt=Ae.uniforms;if(le.useProgram(un.program)&&(Il=!0,As=!0,er=!0),V.id!==X&&(X=V.id,As=!0),Il||ee!==v){le.buffers.depth.getReversed()&&v.reversedDepth!==!0&&(v._reversedDepth=!0,v.updateProjectionMatrix()),st.setValue(F,"projectionMatrix",v.projectionMatrix),st.setValue(F,"viewMatrix",v.matrixWorldInverse);
let Ht=st.map.cameraPosition;Ht!==void 0&&Ht.setValue(F,ui.setFromMatrixPosition(v.matrixWorld)),wt.logarithmicDepthBuffer&&st.setValue(F,"logDepthBufFC",2/(Math.log(v.far+1)/Math.LN2)),(V.isMeshPhongMaterial||V.isMeshToonMaterial||V.isMeshLambertMaterial||V.isMeshBasicMaterial||V.isMeshStandardMaterial||V.isShaderMaterial)&&st.setValue(F,"isOrthographic",v.isOrthographicCamera===!0),ee!==v&&(ee=v,
As=!0,er=!0)}if(Ae.needsLights&&(xn.state.sunShadowMap.length>0&&st.setValue(F,"sunShadowMap",xn.state.sunShadowMap,ke),xn.state.directionalShadowMap.length>0&&st.setValue(F,"directionalShadowMap",xn.state.directionalShadowMap,ke),xn.state.spotShadowMap.length>0&&st.setValue(F,"spotShadowMap",xn.state.spotShadowMap,ke),xn.state.pointShadowMap.length>0&&st.setValue(F,"pointShadowMap",xn.state.pointShadowMap,
ke)),z.isSkinnedMesh){st.setOptional(F,z,"bindMatrix"),st.setOptional(F,z,"bindMatrixInverse");let St=z.skeleton;St&&(St.boneTexture===null&&St.computeBoneTexture(),st.setValue(F,"boneTexture",St.boneTexture,ke))}z.isBatchedMesh&&(st.setOptional(F,z,"batchingTexture"),st.setValue(F,"batchingTexture",z._matricesTexture,ke),st.setOptional(F,z,"batchingIdTexture"),st.setValue(F,"batchingIdTexture",z.
_indirectTexture,ke),st.setOptional(F,z,"batchingColorTexture"),z._colorsTexture!==null&&st.setValue(F,"batchingColorTexture",z._colorsTexture,ke));let di=Y.morphAttributes;if((di.position!==void 0||di.normal!==void 0||di.color!==void 0)&&N.update(z,Y,un),(As||Ae.receiveShadow!==z.receiveShadow)&&(Ae.receiveShadow=z.receiveShadow,st.setValue(F,"receiveShadow",z.receiveShadow)),(V.isMeshStandardMaterial||
V.isMeshLambertMaterial||V.isMeshPhongMaterial)&&V.envMap===null&&L.environment!==null&&(Jt.envMapIntensity.value=L.environmentIntensity),Jt.dfgLUT!==void 0&&(Jt.dfgLUT.value=OT()),As){if(st.setValue(F,"toneMappingExposure",I.toneMappingExposure),Ae.needsLights&&Ib(Jt,er),ue&&V.fog===!0&&re.refreshFogUniforms(Jt,ue),re.refreshMaterialUniforms(Jt,V,xe,Pe,M.state.transmissionRenderTarget[v.id]),Ae.needsLights&&
Ae.numLightProbeGrids>0){let St=S,Ht=0;for(let Ci of M.state.lightProbeGridArray)Ci.texture!==null&&(St.textures[Ht]=Ci.texture,St.min[Ht]=Ci.boundingBox.min,St.max[Ht]=Ci.boundingBox.max,St.resolution[Ht]=Ci.resolution,St.intensity[Ht]=Ci.intensity,Ht++);for(let Ci in St)St[Ci].length=Ht;Jt.probesSH.value=St.textures,Jt.probesMin.value=St.min,Jt.probesMax.value=St.max,Jt.probesResolution.value=St.
resolution,Jt.probesIntensity.value=St.intensity}Fo.upload(F,qm(Ae),Jt,ke)}if(V.isShaderMaterial&&V.uniformsNeedUpdate===!0&&(Fo.upload(F,qm(Ae),Jt,ke),V.uniformsNeedUpdate=!1),V.isSpriteMaterial&&st.setValue(F,"center",z.center),st.setValue(F,"modelViewMatrix",z.modelViewMatrix),st.setValue(F,"normalMatrix",z.normalMatrix),st.setValue(F,"modelMatrix",z.matrixWorld),V.uniformsGroups!==void 0){let St=V.
uniformsGroups;for(let Ht=0,Ci=St.length;Ht<Ci;Ht++){let $m=St[Ht];me.update($m,un),me.bind($m,un)}}return un}function Ib(v,L){v.ambientLightColor.needsUpdate=L,v.sunLights.needsUpdate=L,v.sunLightShadows.needsUpdate=L,v.directionalLights.needsUpdate=L,v.directionalLightShadows.needsUpdate=L,v.pointLights.needsUpdate=L,v.pointLightShadows.needsUpdate=L,v.spotLights.needsUpdate=L,v.spotLightShadows.
needsUpdate=L,v.rectAreaLights.needsUpdate=L,v.hemisphereLights.needsUpdate=L}function Cb(v){return v.isMeshLambertMaterial||v.isMeshToonMaterial||v.isMeshPhongMaterial||v.isMeshStandardMaterial||v.isShadowMaterial||v.isShaderMaterial&&v.lights===!0}this.getActiveCubeFace=function(){return Z},this.getActiveMipmapLevel=function(){return k},this.getRenderTarget=function(){return J},this.setRenderTargetTextures=
function(v,L,Y){let V=Ue.get(v);V.__autoAllocateDepthBuffer=v.resolveDepthBuffer===!1,V.__autoAllocateDepthBuffer===!1&&(V.__useRenderToTexture=!1),Ue.get(v.texture).__webglTexture=L,Ue.get(v.depthTexture).__webglTexture=V.__autoAllocateDepthBuffer?void 0:Y,V.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(v,L){let Y=Ue.get(v);Y.__webglFramebuffer=L,Y.__useDefaultFramebuffer=L===
void 0},this.setRenderTarget=function(v,L=0,Y=0){J=v,Z=L,k=Y;let V=null,z=!1,ue=!1;if(v){let he=Ue.get(v);if(he.__useDefaultFramebuffer!==void 0){le.bindFramebuffer(F.FRAMEBUFFER,he.__webglFramebuffer),pe.copy(v.viewport),Se.copy(v.scissor),Je=v.scissorTest,le.viewport(pe),le.scissor(Se),le.setScissorTest(Je),X=-1;return}else if(he.__webglFramebuffer===void 0)ke.setupRenderTarget(v);else if(he.__hasExternalTextures)
ke.rebindTextures(v,Ue.get(v.texture).__webglTexture,Ue.get(v.depthTexture).__webglTexture);else if(v.depthBuffer){let Be=v.depthTexture;if(he.__boundDepthTexture!==Be){if(Be!==null&&Ue.has(Be)&&(v.width!==Be.image.width||v.height!==Be.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");ke.setupDepthRenderbuffer(v)}}let _e=v.texture;(_e.
isData3DTexture||_e.isDataArrayTexture||_e.isCompressedArrayTexture)&&(ue=!0);let Ne=Ue.get(v).__webglFramebuffer;v.isWebGLCubeRenderTarget?(Array.isArray(Ne[L])?V=Ne[L][Y]:V=Ne[L],z=!0):v.samples>0&&ke.useMultisampledRTT(v)===!1?V=Ue.get(v).__webglMultisampledFramebuffer:Array.isArray(Ne)?V=Ne[Y]:V=Ne,pe.copy(v.viewport),Se.copy(v.scissor),Je=v.scissorTest}else pe.copy(De).multiplyScalar(xe).round(),
Se.copy(ut).multiplyScalar(xe).round(),Je=Mt;if(Y!==0&&(V=U),le.bindFramebuffer(F.FRAMEBUFFER,V)&&le.drawBuffers(v,V),le.viewport(pe),le.scissor(Se),le.setScissorTest(Je),z){let he=Ue.get(v.texture);F.framebufferTexture2D(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_CUBE_MAP_POSITIVE_X+L,he.__webglTexture,Y)}else if(ue){let he=L;for(let _e=0;_e<v.textures.length;_e++){let Ne=Ue.get(v.textures[_e]);
F.framebufferTextureLayer(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0+_e,Ne.__webglTexture,Y,he)}}else if(v!==null&&Y!==0){let he=Ue.get(v.texture);F.framebufferTexture2D(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,he.__webglTexture,Y)}X=-1};function Qm(v){let L=Ue.get(v);return(L.__readFormat!==v.format||L.__readType!==v.type)&&(L.__readFormat=v.format,L.__readType=v.type,L.__formatReadable=wt.textureFormatReadable(
v.format),L.__typeReadable=wt.textureTypeReadable(v.type)),L}this.readRenderTargetPixels=function(v,L,Y,V,z,ue,Ee,he=0){if(!(v&&v.isWebGLRenderTarget)){Le("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let _e=Ue.get(v).__webglFramebuffer;if(v.isWebGLCubeRenderTarget&&Ee!==void 0&&(_e=_e[Ee]),Array.isArray(_e)&&(_e=_e[0]),_e){let Ne=le.getBoundFramebuffer(
F.READ_FRAMEBUFFER);le.bindFramebuffer(F.READ_FRAMEBUFFER,_e);try{let Be=v.textures[he],nt=Be.format,we=Be.type;v.textures.length>1&&F.readBuffer(F.COLOR_ATTACHMENT0+he);let et=Qm(Be);if(et.__formatReadable===!1){Le("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(et.__typeReadable===!1){Le("WebGLRenderer.readRenderTargetPixels: rende\
rTarget is not in UnsignedByteType or implementation defined type.");return}L>=0&&L<=v.width-V&&Y>=0&&Y<=v.height-z&&F.readPixels(L,Y,V,z,se.convert(nt),se.convert(we),ue)}finally{le.bindFramebuffer(F.READ_FRAMEBUFFER,Ne)}}},this.readRenderTargetPixelsAsync=async function(v,L,Y,V,z,ue,Ee,he=0){if(!(v&&v.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget \
is not THREE.WebGLRenderTarget.");let _e=Ue.get(v).__webglFramebuffer;if(v.isWebGLCubeRenderTarget&&Ee!==void 0&&(_e=_e[Ee]),Array.isArray(_e)&&(_e=_e[0]),_e)if(L>=0&&L<=v.width-V&&Y>=0&&Y<=v.height-z){let Ne=le.getBoundFramebuffer(F.READ_FRAMEBUFFER);le.bindFramebuffer(F.READ_FRAMEBUFFER,_e);let Be=v.textures[he],nt=Be.format,we=Be.type;v.textures.length>1&&F.readBuffer(F.COLOR_ATTACHMENT0+he);let et=Qm(
Be);if(et.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(et.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Dt=F.createBuffer();F.bindBuffer(F.PIXEL_PACK_BUFFER,Dt),F.bufferData(
F.PIXEL_PACK_BUFFER,ue.byteLength,F.STREAM_READ),F.readPixels(L,Y,V,z,se.convert(nt),se.convert(we),0),F.bindBuffer(F.PIXEL_PACK_BUFFER,null),le.bindFramebuffer(F.READ_FRAMEBUFFER,Ne);let _t=F.fenceSync(F.SYNC_GPU_COMMANDS_COMPLETE,0);return F.flush(),await Qy(F,_t,4),F.bindBuffer(F.PIXEL_PACK_BUFFER,Dt),F.getBufferSubData(F.PIXEL_PACK_BUFFER,0,ue),F.bindBuffer(F.PIXEL_PACK_BUFFER,null),F.deleteBuffer(
Dt),F.deleteSync(_t),ue}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(v,L=null,Y=0){let V=Math.pow(2,-Y),z=Math.floor(v.image.width*V),ue=Math.floor(v.image.height*V),Ee=L!==null?L.x:0,he=L!==null?L.y:0;ke.setTexture2D(v,0),le.activeTexture(F.TEXTURE0),F.copyTexSubImage2D(F.TEXTURE_2D,Y,0,0,Ee,
he,z,ue),le.unbindTexture()},this.copyTextureToTexture=function(v,L,Y=null,V=null,z=0,ue=0){let Ee,he,_e,Ne,Be,nt,we,et,Dt,_t=v.isCompressedTexture?v.mipmaps[ue]:v.image;if(Y!==null)Ee=Y.max.x-Y.min.x,he=Y.max.y-Y.min.y,_e=Y.isBox3?Y.max.z-Y.min.z:1,Ne=Y.min.x,Be=Y.min.y,nt=Y.isBox3?Y.min.z:0;else{let st=Math.pow(2,-z);Ee=Math.floor(v.width*st),he=Math.floor(v.height*st),v.isDataArrayTexture?_e=_t.
depth:v.isData3DTexture?_e=Math.floor(_t.depth*st):_e=1,Ne=0,Be=0,nt=0}V!==null?(we=V.x,et=V.y,Dt=V.z):(we=0,et=0,Dt=0);let mt=se.convert(L.format),cn=se.convert(L.type),Ae;L.isData3DTexture?(ke.setTexture3D(L,0),Ae=F.TEXTURE_3D):L.isDataArrayTexture||L.isCompressedArrayTexture?(ke.setTexture2DArray(L,0),Ae=F.TEXTURE_2D_ARRAY):(ke.setTexture2D(L,0),Ae=F.TEXTURE_2D),le.activeTexture(F.TEXTURE0),le.
pixelStorei(F.UNPACK_FLIP_Y_WEBGL,L.flipY),le.pixelStorei(F.UNPACK_PREMULTIPLY_ALPHA_WEBGL,L.premultiplyAlpha),le.pixelStorei(F.UNPACK_ALIGNMENT,L.unpackAlignment);let xn=le.getParameter(F.UNPACK_ROW_LENGTH),ot=le.getParameter(F.UNPACK_IMAGE_HEIGHT),$s=le.getParameter(F.UNPACK_SKIP_PIXELS),un=le.getParameter(F.UNPACK_SKIP_ROWS),Il=le.getParameter(F.UNPACK_SKIP_IMAGES);le.pixelStorei(F.UNPACK_ROW_LENGTH,
_t.width),le.pixelStorei(F.UNPACK_IMAGE_HEIGHT,_t.height),le.pixelStorei(F.UNPACK_SKIP_PIXELS,Ne),le.pixelStorei(F.UNPACK_SKIP_ROWS,Be),le.pixelStorei(F.UNPACK_SKIP_IMAGES,nt);let As=v.isDataArrayTexture||v.isData3DTexture,er=L.isDataArrayTexture||L.isData3DTexture;if(v.isDepthTexture){let st=Ue.get(v),Jt=Ue.get(L),di=Ue.get(st.__renderTarget),St=Ue.get(Jt.__renderTarget);le.bindFramebuffer(F.READ_FRAMEBUFFER,
di.__webglFramebuffer),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,St.__webglFramebuffer);for(let Ht=0;Ht<_e;Ht++)As&&(F.framebufferTextureLayer(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,Ue.get(v).__webglTexture,z,nt+Ht),F.framebufferTextureLayer(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,Ue.get(L).__webglTexture,ue,Dt+Ht)),F.blitFramebuffer(Ne,Be,Ne+Ee,Be+he,we,et,we+Ee,et+he,F.DEPTH_BUFFER_BIT,F.NEAREST);le.
bindFramebuffer(F.READ_FRAMEBUFFER,null),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,null)}else if(z!==0||v.isRenderTargetTexture||Ue.has(v)){let st=Ue.get(v),Jt=Ue.get(L);le.bindFramebuffer(F.READ_FRAMEBUFFER,B),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,H);for(let di=0;di<_e;di++)As?F.framebufferTextureLayer(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,st.__webglTexture,z,nt+di):F.framebufferTexture2D(F.READ_FRAMEBUFFER,
F.COLOR_ATTACHMENT0,F.TEXTURE_2D,st.__webglTexture,z),er?F.framebufferTextureLayer(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,Jt.__webglTexture,ue,Dt+di):F.framebufferTexture2D(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,Jt.__webglTexture,ue),z!==0?F.blitFramebuffer(Ne,Be,Ne+Ee,Be+he,we,et,we+Ee,et+he,F.COLOR_BUFFER_BIT,F.NEAREST):er?F.copyTexSubImage3D(Ae,ue,we,et,Dt+di,Ne,Be,Ee,he):F.copyTexSubImage2D(
Ae,ue,we,et,Ne,Be,Ee,he);le.bindFramebuffer(F.READ_FRAMEBUFFER,null),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,null)}else er?v.isDataTexture||v.isData3DTexture?F.texSubImage3D(Ae,ue,we,et,Dt,Ee,he,_e,mt,cn,_t.data):L.isCompressedArrayTexture?F.compressedTexSubImage3D(Ae,ue,we,et,Dt,_t.width,_t.height,_e,mt,_t.data):F.texSubImage3D(Ae,ue,we,et,Dt,Ee,he,_e,mt,cn,_t):v.isDataTexture?F.texSubImage2D(F.TEXTURE_2D,
ue,we,et,Ee,he,mt,cn,_t.data):v.isCompressedTexture?F.compressedTexSubImage2D(F.TEXTURE_2D,ue,we,et,_t.width,_t.height,mt,_t.data):F.texSubImage2D(F.TEXTURE_2D,ue,we,et,Ee,he,mt,cn,_t);le.pixelStorei(F.UNPACK_ROW_LENGTH,xn),le.pixelStorei(F.UNPACK_IMAGE_HEIGHT,ot),le.pixelStorei(F.UNPACK_SKIP_PIXELS,$s),le.pixelStorei(F.UNPACK_SKIP_ROWS,un),le.pixelStorei(F.UNPACK_SKIP_IMAGES,Il),ue===0&&L.generateMipmaps===
!0&&L.mipmapsAutoUpdate===!0&&F.generateMipmap(Ae),le.unbindTexture()},this.initRenderTarget=function(v){Ue.get(v).__webglFramebuffer===void 0&&ke.setupRenderTarget(v)},this.initTexture=function(v){v.isCubeTexture?ke.setTextureCube(v,0):v.isData3DTexture?ke.setTexture3D(v,0):v.isDataArrayTexture||v.isCompressedArrayTexture?ke.setTexture2DArray(v,0):ke.setTexture2D(v,0),le.unbindTexture()},this.resetState=
function(){Z=0,k=0,J=null,le.reset(),fe.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return ei}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=qe._getDrawingBufferColorSpace(e),t.unpackColorSpace=qe._getUnpackColorSpace()}};var ih=n=>n.replace(/^-/,"\u2212");function Oe(n,e=4){if(!Number.isFinite(n))return ih(String(n).replace("Infinity","\u221E"));let t=Math.abs(n);if(t>=10**e&&t<1e15)return ih(n.toFixed(0));let i=Number(n.toPrecision(e));return ih(t>0&&t<1e-4?i.toExponential():String(i))}function ll(n,e=4){return ih(String(Number(n.toFixed(e))+0))}var Hs=n=>n>0?Math.min(Math.max(3-Math.floor(Math.log10(n)),1),20):4;
function Qt(n,e=4){return n.toArray().map(t=>ll(t,e)).join(", ")}var BT=new Intl.NumberFormat("en"),Qe=n=>BT.format(n),Pn=(n,e,t=`${e}s`)=>`${Qe(n)} ${n===1?e:t}`;function Sp(n,e,t){let i=0;for(;i<t.length-1&&Math.abs(n)>=e-.5;i++)n/=e;return`${Oe(n,3)}${t[i]??""}`}var Go=n=>Sp(n,1e3,["","k","M","G"]),bs=n=>Sp(n,1024,[" B"," KiB"," MiB"," GiB"]);function Ln(n){return n===0?"0 s":n<120?Sp(n*1e6,1e3,
[" \xB5s"," ms"," s"]):n<7200?`${Math.round(n/60)} min`:n<172800?`${Math.round(n/3600)} h`:`${Math.round(n/86400)} days`}function Ri(n,e){let t=e.trim().replace("\u2212","-");if(!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(t)||!Number.isFinite(Number(t)))throw new Error(`${n} has \u201C${t.slice(0,40)}\u201D, which is not a finite number`);return Number(t)}var pt=n=>new T(n?.x,n?.y,n?.z);function Hn(n){let e=n?.rotation;return{position:pt(n?.position),rotation:new Ze(e?.x,e?.y,e?.z,e?.w)}}function vp({position:n,rotation:e}){return{position:{x:n.x,y:n.y,z:n.z},rotation:{x:e.x,y:e.y,z:e.z,w:e.w}}}function oi({position:n,rotation:e}){return new Ce().compose(n,e.clone().normalize(),new T(1,1,1))}function Ws(n){for(let e=1;e<9;e++){let t=Number(n.toPrecision(
e));if(Math.fround(t)===Math.fround(n))return String(t)}return String(Number(Math.fround(n).toPrecision(9)))}function Ss({position:n,rotation:e}){let t=e.equals(new Ze)?[]:e.toArray().map(Ws);return[...n.toArray().map(String),...t].join(",")}function sh(n,e){let t=e.split(",").map(s=>Ri(n,s));if(t.length!==3&&t.length!==7)throw new Error(`${n} has ${t.length} numbers; it needs X,Y,Z or X,Y,Z,QX,QY\
,QZ,QW`);let i=new Ze;if(t.length===7&&i.fromArray(t,3),i.lengthSq()===0)throw new Error(`${n} has a quaternion of all zeros`);return{position:new T().fromArray(t),rotation:i}}var Mp=n=>new Uint8Array(n??[]).buffer,Vo=n=>new Float64Array(Mp(n)),wn=n=>new Float32Array(Mp(n)),Tn=n=>new Uint32Array(Mp(n));function ko(n){return new Uint8Array(n.buffer,n.byteOffset,n.byteLength)}var We=(n,e)=>n[e];function $t(n,e){return new T().fromArray(n,3*e)}var GT=2e4;function Ux(n){let e=Tn(n.faceVertices),t=0;return{vertices:wn(n.vertices),edges:Tn(n.edges),faces:Array.from(Tn(n.faceSizes),i=>e.subarray(t,t+=i)),normals:wn(n.faceNormals)}}function Fx(n){if(n.triangles.length>12*GT)return;let[e,t]=[wn(n.vertices),Tn(n.triangles)],i=Array.from({length:t.length/3},(r,o)=>t.subarray(3*o,3*o+3)),s=i.flatMap(r=>{let o=a=>$t(e,We(r,a));return xr.getNormal(
o(0),o(1),o(2),new T).toArray()});return{vertices:e,edges:new Uint32Array,faces:i,normals:new Float32Array(s)}}function rh({vertices:n,faces:e},t){return Array.from(e[t]??[],i=>$t(n,i))}function oh({vertices:n,edges:e},t){return[$t(n,We(e,2*t)),$t(n,We(e,2*t+1))]}function Xs(n){return n.reduce((e,t)=>e.add(t),new T).divideScalar(n.length)}var VT=3e4,Ep=48;function ah(n,e){return new it().setAttribute("position",new ht(n,3)).setIndex(new ht(e,1))}function Ox(n,e){let t=new Float32Array(3*e.length);for(let i=0;i<t.length;i++)t[i]=We(n,3*We(e,i/3|0)+i%3);return t}function Bx({vertices:n,edges:e,faces:t}){let i=t.flatMap(s=>[...s.slice(2)].flatMap((r,o)=>[We(s,0),We(s,o+1),r]));return{surface:ah(n,new Uint32Array(i)),lines:Ox(n,e)}}function Ap(n,e){
let t=[],i=new Set;for(let s=0;s<e.length&&e.length<=3*VT;s++){let[r,o]=[We(e,s),We(e,s%3===2?s-2:s+1)],a=Math.min(r,o)*n.length+Math.max(r,o);i.has(a)||t.push(r,o),i.add(a)}return{surface:ah(n,e),lines:Ox(n,t)}}var Gx=(n,e)=>Ap(wn(n),Tn(e));function Vx(n){let{rows:e,columns:t}=n,i=wn(n.heights),[s,r]=n.up===3?[2,1]:[1,2],o=new Float32Array(3*i.length);i.forEach((c,u)=>{o[3*u]=u%t*n.columnSpacing,
o[3*u+r]=Math.floor(u/t)*n.rowSpacing,o[3*u+s]=c||0});let a=new Uint32Array(6*(e-1)*(t-1)),l=0;for(let c=0;c<(e-1)*t;c++){if(c%t===t-1)continue;let u=c+t+1;for(let h of[c+t,c+1])Number.isNaN(We(i,c)+We(i,h)+We(i,u))||(a[l++]=c,a[l++]=h,a[l++]=u)}return Ap(o,a.subarray(0,l))}function wp(n,e,t){let i=[];for(let s=0;s<Ep;s++){let o=[s,s+1].map(l=>2*Math.PI*l/Ep).map(l=>[n*Math.cos(l),n*Math.sin(l)]),
a=s<Ep/2?e:-e;for(let l of new Set([e,-e]))i.push(...o.flatMap(([c,u])=>[c,l,u]));t&&i.push(...o.flatMap(([l,c])=>[l,c+a,0]),...o.flatMap(([l,c])=>[0,c+a,l]))}for(let s of e>0?[n,-n]:[])i.push(s,-e,0,s,e,0,0,-e,s,0,e,s);return i}function Tp(n,e,t=2){let i=new it().setAttribute("position",new ht(new Float32Array(e),3));for(let s of[n.deleteAttribute("uv"),i])t===1&&s.rotateZ(-Math.PI/2),t===3&&s.rotateX(
Math.PI/2);return{surface:n,lines:i.getAttribute("position").array}}var Rp=(n,e)=>Tp(new Mr(n,e,e/2),wp(n,0,!0)),kx=({radius:n,halfHeight:e,axis:t},i)=>Tp(new Pa(n,2*e,i/4,i),wp(n,e,!0),t),zx=({radius:n,halfHeight:e,axis:t},i)=>Tp(new kt(n,n,2*e,i),wp(n,e,!1),t);function Hx(n){let e=new Rt(...n.getSize(new T).toArray());e.translate(...n.getCenter(new T).toArray());let t=e.getAttribute("position").
array;return Ap(t,new Uint32Array(e.index?.array??[]))}var cl=4e6,zT=3,Zx=n=>new dt(pt(n.boundsMin),pt(n.boundsMax)),Wx=({surface:n})=>n.index?.array??[];function Xx(n){let e=Zx(n),t={definition:void 0,features:void 0,isPolyhedron:!1};return{...Hx(e),...t,info:n,bounds:e,isStandIn:!0}}function Yx(n){let e=u=>n.reduce((h,[d])=>h+u(d),0),t=e(u=>u.isStandIn?1/0:Wx(u).length);if(t>3*cl)return;let i=new Float32Array(e(u=>u.surface.getAttribute("position").
array.length)),s=new Float32Array(e(u=>u.lines.length)),r=new Uint32Array(t),[o,a,l]=[0,0,0],c=(u,h,d,f)=>(h.set(u,d),new ht(h.subarray(d,d+u.length),3).applyMatrix4(f),u.length);for(let[u,h]of n){let d=Wx(u);for(let f=0;f<d.length;f++)r[l++]=We(d,f)+o/3;o+=c(u.surface.getAttribute("position").array,i,o,h),a+=c(u.lines,s,a,h)}return{surface:ah(i,r),lines:s}}var Ys=class{constructor(e,t=48){this.daemon=
e;this.sides=t}daemon;sides;#e=new Map;#t=Array.from({length:zT},()=>Promise.resolve());get(e,t){if(t&&t.faceCount>cl)return Promise.resolve(Xx(t));let i=this.#e.get(e);return i||(i=this.#n(e).then(s=>this.#i(s)),i.catch(()=>this.#e.delete(e)),this.#e.set(e,i)),i}#n(e){let i=(this.#t.shift()??Promise.resolve()).then(()=>this.daemon.call(Jr.method.getShape,{shape:e}));return this.#t.push(i.catch(()=>{})),
i}async#i({info:e,shape:t,polyhedron:i}){if(!e||!t)throw new Error("The daemon sent no shape.");let s=t.kind,r=i&&Ux(i),o=e.faceCount<=cl,a=r?Bx(r):o&&await this.#s(s);if(!a)return{...Xx(e),definition:s};let l=s.case==="mesh"?Fx(s.value):r,c=Zx(e);return{...a,info:e,bounds:c,definition:s,features:l,isPolyhedron:!!r,isStandIn:!1}}async#s(e){switch(e.case){case"sphere":return Rp(e.value.radius,this.
sides);case"point":return Rp(.01,8);case"capsule":return kx(e.value,this.sides);case"cylinder":return zx(e.value,this.sides);case"mesh":return Gx(e.value.vertices,e.value.triangles);case"heightField":return Vx(e.value);case"scaled":{let t=new Ce().scale(pt(e.value.scale));return Yx([[await this.get(e.value.shape),t]])}case"compound":{let t=e.value.children.map(async({shape:i,pose:s})=>[await this.
get(i),oi(Hn(s))]);return Yx(await Promise.all(t))}default:return}}};var ul=2e4,Kx=new Intl.Collator("en",{numeric:!0}),hl=n=>/^s1-[0-9a-f]{32}$/.test(n)?`${n.slice(0,11)}\u2026`:n,ai=n=>n.names[0]??hl(n.id);async function lh(n){let e=[],t="";do{let s=await n.call(Jr.method.listShapes,{pageToken:t});e.push(...s.shapes),t=s.nextPageToken}while(t&&e.length<ul);let i=s=>+(s.names.length===0);return e.sort((s,r)=>i(s)-i(r)||Kx.compare(ai(s),ai(r)))}async function dl(n){
let e=[],t="";do{let i=await n.call(Ql.method.listScenes,{pageToken:t});e.push(...i.scenes),t=i.nextPageToken}while(t&&e.length<ul);return e.sort((i,s)=>Kx.compare(i.name,s.name))}var HT=new Float64Array(1),oL=new Int32Array(HT.buffer);function Ip(n,e){if(e===qf)return console.warn("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Geometry already defined as triangles."),n;if(e===Uo||e===tl){let t=n.getIndex();if(t===null){let r=[],o=n.getAttribute("position");if(o!==void 0){for(let a=0;a<o.count;a++)r.push(a);n.setIndex(r),t=n.getIndex()}else return console.error("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Undefined posit\
ion attribute. Processing not possible."),n}let i=t.count-2,s=[];if(e===Uo)for(let r=1;r<=i;r++)s.push(t.getX(0)),s.push(t.getX(r)),s.push(t.getX(r+1));else for(let r=0;r<i;r++)r%2===0?(s.push(t.getX(r)),s.push(t.getX(r+1)),s.push(t.getX(r+2))):(s.push(t.getX(r+2)),s.push(t.getX(r+1)),s.push(t.getX(r)));return s.length/3!==i&&console.error("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Unable t\
o generate correct amount of triangles."),n.setIndex(s),n.clearGroups(),n}else return console.error("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Unknown draw mode:",e),n}function Jx(n){let e=new Map,t=new Map,i=n.clone();return qx(n,i,function(s,r){e.set(r,s),t.set(s,r)}),i.traverse(function(s){if(!s.isSkinnedMesh)return;let r=s,o=e.get(s),a=o.skeleton.bones;r.skeleton=o.skeleton.clone(),r.bindMatrix.copy(o.bindMatrix),r.skeleton.bones=a.map(function(l){return t.get(l)}),r.bind(r.skeleton,r.bindMatrix)}),i}function qx(n,e,t){t(n,e);for(let i=0;i<n.children.length;i++)qx(n.children[i],e.children[i],t)}var ch=class extends si{constructor(e){super(e),this.dracoLoader=null,this.ktx2Loader=null,this.meshoptDecoder=null,this.pluginCallbacks=[],this.register(function(t){return new Fp(t)}),this.register(function(t){return new Op(t)}),this.register(function(t){return new Bp(t)}),this.register(function(t){return new Zp(t)}),this.register(function(t){return new Kp(t)}),this.register(function(t){return new Jp(
t)}),this.register(function(t){return new Vp(t)}),this.register(function(t){return new kp(t)}),this.register(function(t){return new zp(t)}),this.register(function(t){return new Hp(t)}),this.register(function(t){return new Up(t)}),this.register(function(t){return new Wp(t)}),this.register(function(t){return new Gp(t)}),this.register(function(t){return new Yp(t)}),this.register(function(t){return new Xp(
t)}),this.register(function(t){return new Lp(t)}),this.register(function(t){return new uh(t,$e.EXT_MESHOPT_COMPRESSION)}),this.register(function(t){return new uh(t,$e.KHR_MESHOPT_COMPRESSION)}),this.register(function(t){return new qp(t)})}load(e,t,i,s){let r=this,o;if(this.resourcePath!=="")o=this.resourcePath;else if(this.path!==""){let c=ys.extractUrlBase(e);o=ys.resolveURL(c,this.path)}else o=ys.
extractUrlBase(e);this.manager.itemStart(e);let a=function(c){s?s(c):console.error(c),r.manager.itemError(e),r.manager.itemEnd(e)},l=new Os(this.manager);l.setPriority(this.priority),l.setCache(this.cache),l.setPath(this.path),l.setResponseType("arraybuffer"),l.setRequestHeader(this.requestHeader),l.setWithCredentials(this.withCredentials),l.load(e,function(c){try{r.parse(c,o,function(u){t(u),r.manager.
itemEnd(e)},a)}catch(u){a(u)}},i,a)}setDRACOLoader(e){return this.dracoLoader=e,this}setKTX2Loader(e){return this.ktx2Loader=e,this}setMeshoptDecoder(e){return this.meshoptDecoder=e,this}register(e){return this.pluginCallbacks.indexOf(e)===-1&&this.pluginCallbacks.push(e),this}unregister(e){return this.pluginCallbacks.indexOf(e)!==-1&&this.pluginCallbacks.splice(this.pluginCallbacks.indexOf(e),1),
this}parse(e,t,i,s){let r,o={},a={},l=new TextDecoder;if(typeof e=="string")r=JSON.parse(e);else if(e instanceof ArrayBuffer)if(l.decode(new Uint8Array(e,0,4))===t_){try{o[$e.KHR_BINARY_GLTF]=new jp(e)}catch(h){s&&s(h);return}r=JSON.parse(o[$e.KHR_BINARY_GLTF].content)}else r=JSON.parse(l.decode(e));else r=e;if(r.asset===void 0||r.asset.version[0]<2){s&&s(new Error("THREE.GLTFLoader: Unsupported a\
sset. glTF versions >=2.0 are supported."));return}let c=new sm(r,{path:t||this.resourcePath||"",crossOrigin:this.crossOrigin,priority:this.priority,cache:this.cache,withCredentials:this.withCredentials,requestHeader:this.requestHeader,manager:this.manager,ktx2Loader:this.ktx2Loader,meshoptDecoder:this.meshoptDecoder});c.fileLoader.setRequestHeader(this.requestHeader);for(let u=0;u<this.pluginCallbacks.
length;u++){let h=this.pluginCallbacks[u](c);h.name||console.error("THREE.GLTFLoader: Invalid plugin found: missing name"),a[h.name]=h,o[h.name]=!0}if(r.extensionsUsed)for(let u=0;u<r.extensionsUsed.length;++u){let h=r.extensionsUsed[u],d=r.extensionsRequired||[];switch(h){case $e.KHR_MATERIALS_UNLIT:o[h]=new Dp;break;case $e.KHR_DRACO_MESH_COMPRESSION:o[h]=new Qp(r,this.dracoLoader);break;case $e.
KHR_TEXTURE_TRANSFORM:o[h]=new $p;break;case $e.KHR_MESH_QUANTIZATION:o[h]=new em;break;default:d.indexOf(h)>=0&&a[h]===void 0&&console.warn('THREE.GLTFLoader: Unknown extension "'+h+'".')}}c.setExtensions(o),c.setPlugins(a),c.parse(i,s)}parseAsync(e,t){let i=this;return new Promise(function(s,r){i.parse(e,t,s,r)})}};function WT(){let n={};return{get:function(e){return n[e]},add:function(e,t){n[e]=
t},remove:function(e){delete n[e]},removeAll:function(){n={}}}}function Pt(n,e,t){let i=n.json.materials[e];return i.extensions&&i.extensions[t]?i.extensions[t]:null}var $e={KHR_BINARY_GLTF:"KHR_binary_glTF",KHR_DRACO_MESH_COMPRESSION:"KHR_draco_mesh_compression",KHR_LIGHTS_PUNCTUAL:"KHR_lights_punctual",KHR_MATERIALS_CLEARCOAT:"KHR_materials_clearcoat",KHR_MATERIALS_DIFFUSE_ROUGHNESS:"KHR_materia\
ls_diffuse_roughness",KHR_MATERIALS_DISPERSION:"KHR_materials_dispersion",KHR_MATERIALS_IOR:"KHR_materials_ior",KHR_MATERIALS_SHEEN:"KHR_materials_sheen",KHR_MATERIALS_SPECULAR:"KHR_materials_specular",KHR_MATERIALS_TRANSMISSION:"KHR_materials_transmission",KHR_MATERIALS_IRIDESCENCE:"KHR_materials_iridescence",KHR_MATERIALS_ANISOTROPY:"KHR_materials_anisotropy",KHR_MATERIALS_UNLIT:"KHR_materials_u\
nlit",KHR_MATERIALS_VOLUME:"KHR_materials_volume",KHR_TEXTURE_BASISU:"KHR_texture_basisu",KHR_TEXTURE_TRANSFORM:"KHR_texture_transform",KHR_MESH_QUANTIZATION:"KHR_mesh_quantization",KHR_MATERIALS_EMISSIVE_STRENGTH:"KHR_materials_emissive_strength",EXT_MATERIALS_BUMP:"EXT_materials_bump",EXT_TEXTURE_WEBP:"EXT_texture_webp",EXT_TEXTURE_AVIF:"EXT_texture_avif",EXT_MESHOPT_COMPRESSION:"EXT_meshopt_com\
pression",KHR_MESHOPT_COMPRESSION:"KHR_meshopt_compression",EXT_MESH_GPU_INSTANCING:"EXT_mesh_gpu_instancing"},Lp=class{constructor(e){this.parser=e,this.name=$e.KHR_LIGHTS_PUNCTUAL,this.cache={refs:{},uses:{}}}_markDefs(){let e=this.parser,t=this.parser.json.nodes||[];for(let i=0,s=t.length;i<s;i++){let r=t[i];r.extensions&&r.extensions[this.name]&&r.extensions[this.name].light!==void 0&&e._addNodeRef(
this.cache,r.extensions[this.name].light)}}_loadLight(e){let t=this.parser,i="light:"+e,s=t.cache.get(i);if(s)return s;let r=t.json,l=((r.extensions&&r.extensions[this.name]||{}).lights||[])[e],c,u=new Te(16777215);l.color!==void 0&&u.setRGB(l.color[0],l.color[1],l.color[2],Sn);let h=l.range!==void 0?l.range:0;switch(l.type){case"directional":c=new Tr(u),c.target.position.set(0,0,-1),c.add(c.target);
break;case"point":c=new ka(u),c.distance=h;break;case"spot":c=new Va(u),c.distance=h,l.spot=l.spot||{},l.spot.innerConeAngle=l.spot.innerConeAngle!==void 0?l.spot.innerConeAngle:0,l.spot.outerConeAngle=l.spot.outerConeAngle!==void 0?l.spot.outerConeAngle:Math.PI/4,c.angle=l.spot.outerConeAngle,c.penumbra=1-l.spot.innerConeAngle/l.spot.outerConeAngle,c.target.position.set(0,0,-1),c.add(c.target);break;default:
throw new Error("THREE.GLTFLoader: Unexpected light type: "+l.type)}return c.position.set(0,0,0),Ji(c,l),l.intensity!==void 0&&(c.intensity=l.intensity),c.name=t.createUniqueName(l.name||"light_"+e),s=Promise.resolve(c),t.cache.add(i,s),s}getDependency(e,t){if(e==="light")return this._loadLight(t)}createNodeAttachment(e){let t=this,i=this.parser,r=i.json.nodes[e],a=(r.extensions&&r.extensions[this.
name]||{}).light;return a===void 0?null:this._loadLight(a).then(function(l){return i._getNodeRef(t.cache,a,l)})}},Dp=class{constructor(){this.name=$e.KHR_MATERIALS_UNLIT}getMaterialType(){return zn}extendParams(e,t,i){let s=[];e.color=new Te(1,1,1),e.opacity=1;let r=t.pbrMetallicRoughness;if(r){if(Array.isArray(r.baseColorFactor)){let o=r.baseColorFactor;e.color.setRGB(o[0],o[1],o[2],Sn),e.opacity=
o[3]}r.baseColorTexture!==void 0&&s.push(i.assignTexture(e,"map",r.baseColorTexture,Ft))}return Promise.all(s)}},Up=class{constructor(e){this.parser=e,this.name=$e.KHR_MATERIALS_EMISSIVE_STRENGTH}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);return i===null||i.emissiveStrength!==void 0&&(t.emissiveIntensity=i.emissiveStrength),Promise.resolve()}},Fp=class{constructor(e){this.parser=e,
this.name=$e.KHR_MATERIALS_CLEARCOAT}getMaterialType(e){return Pt(this.parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);if(i===null)return Promise.resolve();let s=[];if(i.clearcoatFactor!==void 0&&(t.clearcoat=i.clearcoatFactor),i.clearcoatTexture!==void 0&&s.push(this.parser.assignTexture(t,"clearcoatMap",i.clearcoatTexture)),i.clearcoatRoughnessFactor!==
void 0&&(t.clearcoatRoughness=i.clearcoatRoughnessFactor),i.clearcoatRoughnessTexture!==void 0&&s.push(this.parser.assignTexture(t,"clearcoatRoughnessMap",i.clearcoatRoughnessTexture)),i.clearcoatNormalTexture!==void 0&&(s.push(this.parser.assignTexture(t,"clearcoatNormalMap",i.clearcoatNormalTexture)),i.clearcoatNormalTexture.scale!==void 0)){let r=i.clearcoatNormalTexture.scale;t.clearcoatNormalScale=
new be(r,r)}return Promise.all(s)}},Op=class{constructor(e){this.parser=e,this.name=$e.KHR_MATERIALS_DIFFUSE_ROUGHNESS}getMaterialType(e){return Pt(this.parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);if(i===null)return Promise.resolve();let s=[];return t.diffuseRoughness=i.diffuseRoughnessFactor!==void 0?i.diffuseRoughnessFactor:0,i.diffuseRoughnessTexture!==
void 0&&s.push(this.parser.assignTexture(t,"diffuseRoughnessMap",i.diffuseRoughnessTexture)),Promise.all(s)}},Bp=class{constructor(e){this.parser=e,this.name=$e.KHR_MATERIALS_DISPERSION}getMaterialType(e){return Pt(this.parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);return i===null||(t.dispersion=i.dispersion!==void 0?i.dispersion:0),Promise.resolve()}},
Gp=class{constructor(e){this.parser=e,this.name=$e.KHR_MATERIALS_IRIDESCENCE}getMaterialType(e){return Pt(this.parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);if(i===null)return Promise.resolve();let s=[];return i.iridescenceFactor!==void 0&&(t.iridescence=i.iridescenceFactor),i.iridescenceTexture!==void 0&&s.push(this.parser.assignTexture(t,"iridesce\
nceMap",i.iridescenceTexture)),i.iridescenceIor!==void 0&&(t.iridescenceIOR=i.iridescenceIor),i.iridescenceThicknessMinimum!==void 0&&(t.iridescenceThicknessMinimum=i.iridescenceThicknessMinimum),i.iridescenceThicknessMaximum!==void 0&&(t.iridescenceThicknessMaximum=i.iridescenceThicknessMaximum),i.iridescenceThicknessTexture!==void 0&&s.push(this.parser.assignTexture(t,"iridescenceThicknessMap",i.
iridescenceThicknessTexture)),Promise.all(s)}},Vp=class{constructor(e){this.parser=e,this.name=$e.KHR_MATERIALS_SHEEN}getMaterialType(e){return Pt(this.parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);if(i===null)return Promise.resolve();let s=[];if(t.sheenColor=new Te(0,0,0),t.sheenRoughness=0,t.sheen=1,i.sheenColorFactor!==void 0){let r=i.sheenColorFactor;
t.sheenColor.setRGB(r[0],r[1],r[2],Sn)}return i.sheenRoughnessFactor!==void 0&&(t.sheenRoughness=i.sheenRoughnessFactor),i.sheenColorTexture!==void 0&&s.push(this.parser.assignTexture(t,"sheenColorMap",i.sheenColorTexture,Ft)),i.sheenRoughnessTexture!==void 0&&s.push(this.parser.assignTexture(t,"sheenRoughnessMap",i.sheenRoughnessTexture)),Promise.all(s)}},kp=class{constructor(e){this.parser=e,this.
name=$e.KHR_MATERIALS_TRANSMISSION}getMaterialType(e){return Pt(this.parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);if(i===null)return Promise.resolve();let s=[];return i.transmissionFactor!==void 0&&(t.transmission=i.transmissionFactor),i.transmissionTexture!==void 0&&s.push(this.parser.assignTexture(t,"transmissionMap",i.transmissionTexture)),Promise.
all(s)}},zp=class{constructor(e){this.parser=e,this.name=$e.KHR_MATERIALS_VOLUME}getMaterialType(e){return Pt(this.parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);if(i===null)return Promise.resolve();let s=[];t.thickness=i.thicknessFactor!==void 0?i.thicknessFactor:0,i.thicknessTexture!==void 0&&s.push(this.parser.assignTexture(t,"thicknessMap",i.thicknessTexture)),
t.attenuationDistance=i.attenuationDistance||1/0;let r=i.attenuationColor||[1,1,1];return t.attenuationColor=new Te().setRGB(r[0],r[1],r[2],Sn),Promise.all(s)}},Hp=class{constructor(e){this.parser=e,this.name=$e.KHR_MATERIALS_IOR}getMaterialType(e){return Pt(this.parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);return i===null||(t.ior=i.ior!==void 0?i.
ior:1.5,t.ior===0&&(t.ior=1e3)),Promise.resolve()}},Wp=class{constructor(e){this.parser=e,this.name=$e.KHR_MATERIALS_SPECULAR}getMaterialType(e){return Pt(this.parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);if(i===null)return Promise.resolve();let s=[];t.specularIntensity=i.specularFactor!==void 0?i.specularFactor:1,i.specularTexture!==void 0&&s.push(
this.parser.assignTexture(t,"specularIntensityMap",i.specularTexture));let r=i.specularColorFactor||[1,1,1];return t.specularColor=new Te().setRGB(r[0],r[1],r[2],Sn),i.specularColorTexture!==void 0&&s.push(this.parser.assignTexture(t,"specularColorMap",i.specularColorTexture,Ft)),Promise.all(s)}},Xp=class{constructor(e){this.parser=e,this.name=$e.EXT_MATERIALS_BUMP}getMaterialType(e){return Pt(this.
parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);if(i===null)return Promise.resolve();let s=[];return t.bumpScale=i.bumpFactor!==void 0?i.bumpFactor:1,i.bumpTexture!==void 0&&s.push(this.parser.assignTexture(t,"bumpMap",i.bumpTexture)),Promise.all(s)}},Yp=class{constructor(e){this.parser=e,this.name=$e.KHR_MATERIALS_ANISOTROPY}getMaterialType(e){return Pt(
this.parser,e,this.name)!==null?vn:null}extendMaterialParams(e,t){let i=Pt(this.parser,e,this.name);if(i===null)return Promise.resolve();let s=[];return i.anisotropyStrength!==void 0&&(t.anisotropy=i.anisotropyStrength),i.anisotropyRotation!==void 0&&(t.anisotropyRotation=i.anisotropyRotation),i.anisotropyTexture!==void 0&&s.push(this.parser.assignTexture(t,"anisotropyMap",i.anisotropyTexture)),Promise.
all(s)}},Zp=class{constructor(e){this.parser=e,this.name=$e.KHR_TEXTURE_BASISU}loadTexture(e){let t=this.parser,i=t.json,s=i.textures[e];if(!s.extensions||!s.extensions[this.name])return null;let r=s.extensions[this.name],o=t.options.ktx2Loader;if(!o){if(i.extensionsRequired&&i.extensionsRequired.indexOf(this.name)>=0)throw new Error("THREE.GLTFLoader: setKTX2Loader must be called before loading K\
TX2 textures");return null}return t.loadTextureImage(e,r.source,o)}},Kp=class{constructor(e){this.parser=e,this.name=$e.EXT_TEXTURE_WEBP}loadTexture(e){let t=this.name,i=this.parser,s=i.json,r=s.textures[e];if(!r.extensions||!r.extensions[t])return null;let o=r.extensions[t],a=s.images[o.source],l=i.textureLoader;if(a.uri){let c=i.options.manager.getHandler(a.uri);c!==null&&(l=c)}return i.loadTextureImage(
e,o.source,l)}},Jp=class{constructor(e){this.parser=e,this.name=$e.EXT_TEXTURE_AVIF}loadTexture(e){let t=this.name,i=this.parser,s=i.json,r=s.textures[e];if(!r.extensions||!r.extensions[t])return null;let o=r.extensions[t],a=s.images[o.source],l=i.textureLoader;if(a.uri){let c=i.options.manager.getHandler(a.uri);c!==null&&(l=c)}return i.loadTextureImage(e,o.source,l)}},uh=class{constructor(e,t){this.
name=t,this.parser=e}loadBufferView(e){let t=this.parser.json,i=t.bufferViews[e];if(i.extensions&&i.extensions[this.name]){let s=i.extensions[this.name],r=this.parser.getDependency("buffer",s.buffer),o=this.parser.options.meshoptDecoder;if(!o||!o.supported){if(t.extensionsRequired&&t.extensionsRequired.indexOf(this.name)>=0)throw new Error("THREE.GLTFLoader: setMeshoptDecoder must be called before\
 loading compressed files");return null}return r.then(function(a){let l=s.byteOffset||0,c=s.byteLength||0,u=s.count,h=s.byteStride,d=new Uint8Array(a,l,c);return o.decodeGltfBufferAsync?o.decodeGltfBufferAsync(u,h,d,s.mode,s.filter).then(function(f){return f.buffer}):o.ready.then(function(){let f=new ArrayBuffer(u*h);return o.decodeGltfBuffer(new Uint8Array(f),u,h,d,s.mode,s.filter),f})})}else return null}},
qp=class{constructor(e){this.name=$e.EXT_MESH_GPU_INSTANCING,this.parser=e}createNodeMesh(e){let t=this.parser.json,i=t.nodes[e];if(!i.extensions||!i.extensions[this.name]||i.mesh===void 0)return null;let s=t.meshes[i.mesh];for(let c of s.primitives)if(c.mode!==li.TRIANGLES&&c.mode!==li.TRIANGLE_STRIP&&c.mode!==li.TRIANGLE_FAN&&c.mode!==void 0)return null;let o=i.extensions[this.name].attributes,a=[],
l={};for(let c in o)a.push(this.parser.getDependency("accessor",o[c]).then(u=>(l[c]=u,l[c])));return a.length<1?null:(a.push(this.parser.createNodeMesh(e)),Promise.all(a).then(c=>{let u=c.pop(),h=u.isGroup?u.children:[u],d=c[0].count,f=[];for(let g of h){let x=new Ce,p=new T,m=new Ze,_=new T(1,1,1),A=new ki(g.geometry,g.material,d);for(let w=0;w<d;w++)l.TRANSLATION&&p.fromBufferAttribute(l.TRANSLATION,
w),l.ROTATION&&m.fromBufferAttribute(l.ROTATION,w),l.SCALE&&_.fromBufferAttribute(l.SCALE,w),A.setMatrixAt(w,x.compose(p,m,_));let S=null;for(let w in l)if(w==="_COLOR_0"){let M=l[w];A.instanceColor=new Ei(M.array,M.itemSize,M.normalized)}else if(w!=="TRANSLATION"&&w!=="ROTATION"&&w!=="SCALE"){if(S===null){let y=A.geometry;S=new it,S.name=y.name;for(let E in y.attributes)S.setAttribute(E,y.attributes[E]);
for(let E in y.morphAttributes)S.morphAttributes[E]=y.morphAttributes[E];y.index!==null&&S.setIndex(y.index),S.morphTargetsRelative=y.morphTargetsRelative;for(let E of y.groups)S.addGroup(E.start,E.count,E.materialIndex);y.boundingBox!==null&&(S.boundingBox=y.boundingBox.clone()),y.boundingSphere!==null&&(S.boundingSphere=y.boundingSphere.clone()),S.drawRange.start=y.drawRange.start,S.drawRange.count=
y.drawRange.count,S.userData=Object.assign({},y.userData),A.geometry=S}let M=l[w];S.setAttribute(w,new Ei(M.array,M.itemSize,M.normalized))}ft.prototype.copy.call(A,g),this.parser.assignFinalMaterial(A),f.push(A)}return u.isGroup?(u.clear(),u.add(...f),u):f[0]}))}},t_="glTF",fl=12,jx={JSON:1313821514,BIN:5130562},jp=class{constructor(e){this.name=$e.KHR_BINARY_GLTF,this.content=null,this.body=null;
let t=new DataView(e,0,fl),i=new TextDecoder;if(this.header={magic:i.decode(new Uint8Array(e.slice(0,4))),version:t.getUint32(4,!0),length:t.getUint32(8,!0)},this.header.magic!==t_)throw new Error("THREE.GLTFLoader: Unsupported glTF-Binary header.");if(this.header.version<2)throw new Error("THREE.GLTFLoader: Legacy binary file detected.");let s=this.header.length-fl,r=new DataView(e,fl),o=0;for(;o<
s;){let a=r.getUint32(o,!0);o+=4;let l=r.getUint32(o,!0);if(o+=4,l===jx.JSON){let c=new Uint8Array(e,fl+o,a);this.content=i.decode(c)}else if(l===jx.BIN){let c=fl+o;this.body=e.slice(c,c+a)}o+=a}if(this.content===null)throw new Error("THREE.GLTFLoader: JSON content not found.")}},Qp=class{constructor(e,t){if(!t)throw new Error("THREE.GLTFLoader: No DRACOLoader instance provided.");this.name=$e.KHR_DRACO_MESH_COMPRESSION,
this.json=e,this.dracoLoader=t,this.dracoLoader.preload()}decodePrimitive(e,t){let i=this.json,s=this.dracoLoader,r=e.extensions[this.name].bufferView,o=e.extensions[this.name].attributes,a={},l={},c={};for(let u in o){let h=nm[u]||u.toLowerCase();a[h]=o[u]}for(let u in e.attributes){let h=nm[u]||u.toLowerCase();if(o[u]!==void 0){let d=i.accessors[e.attributes[u]],f=zo[d.componentType];c[h]=f.name,
l[h]=d.normalized===!0}}return t.getDependency("bufferView",r).then(function(u){return new Promise(function(h,d){s.decodeDracoFile(u,function(f){for(let g in f.attributes){let x=f.attributes[g],p=l[g];p!==void 0&&(x.normalized=p)}h(f)},a,c,Sn,d)})})}},$p=class{constructor(){this.name=$e.KHR_TEXTURE_TRANSFORM}extendTexture(e,t){if((t.texCoord===void 0||t.texCoord===e.channel)&&t.offset===void 0&&t.
rotation===void 0&&t.scale===void 0)return e;if(e=e.clone(),t.texCoord!==void 0&&(e.channel=t.texCoord),t.offset!==void 0&&e.offset.fromArray(t.offset),t.rotation!==void 0&&(e.rotation=t.rotation),t.scale!==void 0&&e.repeat.fromArray(t.scale),t.rotation!==void 0){let i=Math.cos(e.rotation),s=Math.sin(e.rotation);e.matrix.set(e.repeat.x*i,e.repeat.y*s,e.offset.x,-e.repeat.x*s,e.repeat.y*i,e.offset.
y,0,0,1),e.matrixAutoUpdate=!1}return e.needsUpdate=!0,e}},em=class{constructor(){this.name=$e.KHR_MESH_QUANTIZATION}},hh=class extends zi{constructor(e,t,i,s){super(e,t,i,s)}copySampleValue_(e){let t=this.resultBuffer,i=this.sampleValues,s=this.valueSize,r=e*s*3+s;for(let o=0;o!==s;o++)t[o]=i[r+o];return t}interpolate_(e,t,i,s){let r=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=a*2,c=a*
3,u=s-t,h=(i-t)/u,d=h*h,f=d*h,g=e*c,x=g-c,p=-2*f+3*d,m=f-d,_=1-p,A=m-d+h;for(let S=0;S!==a;S++){let w=o[x+S+a],M=o[x+S+l]*u,y=o[g+S+a],E=o[g+S]*u;r[S]=_*w+A*M+p*y+m*E}return r}},XT=new Ze,tm=class extends hh{interpolate_(e,t,i,s){let r=super.interpolate_(e,t,i,s);return XT.fromArray(r).normalize().toArray(r),r}},li={FLOAT:5126,FLOAT_MAT3:35675,FLOAT_MAT4:35676,FLOAT_VEC2:35664,FLOAT_VEC3:35665,FLOAT_VEC4:35666,
LINEAR:9729,REPEAT:10497,SAMPLER_2D:35678,POINTS:0,LINES:1,LINE_LOOP:2,LINE_STRIP:3,TRIANGLES:4,TRIANGLE_STRIP:5,TRIANGLE_FAN:6,UNSIGNED_BYTE:5121,UNSIGNED_SHORT:5123},zo={5120:Int8Array,5121:Uint8Array,5122:Int16Array,5123:Uint16Array,5125:Uint32Array,5126:Float32Array},Qx={9728:bt,9729:Xt,9984:Lo,9985:uu,9986:Ka,9987:Xi},$x={33071:$n,33648:go,10497:Ls},Cp={SCALAR:1,VEC2:2,VEC3:3,VEC4:4,MAT2:4,MAT3:9,
MAT4:16},nm={POSITION:"position",NORMAL:"normal",TANGENT:"tangent",TEXCOORD_0:"uv",TEXCOORD_1:"uv1",TEXCOORD_2:"uv2",TEXCOORD_3:"uv3",COLOR_0:"color",WEIGHTS_0:"skinWeight",JOINTS_0:"skinIndex"},Zs={scale:"scale",translation:"position",rotation:"quaternion",weights:"morphTargetInfluences"},YT={CUBICSPLINE:void 0,LINEAR:gr,STEP:mr},Np={OPAQUE:"OPAQUE",MASK:"MASK",BLEND:"BLEND"};function ZT(n){return n.
DefaultMaterial===void 0&&(n.DefaultMaterial=new Er({color:16777215,emissive:0,metalness:1,roughness:1,transparent:!1,depthTest:!0,side:Hi})),n.DefaultMaterial}function Dr(n,e,t){for(let i in t.extensions)n[i]===void 0&&(e.userData.gltfExtensions=e.userData.gltfExtensions||{},e.userData.gltfExtensions[i]=t.extensions[i])}function Ji(n,e){e.extras!==void 0&&(typeof e.extras=="object"?Object.assign(
n.userData,e.extras):console.warn("THREE.GLTFLoader: Ignoring primitive type .extras, "+e.extras))}function KT(n,e,t){let i=!1,s=!1,r=!1;for(let c=0,u=e.length;c<u;c++){let h=e[c];if(h.POSITION!==void 0&&(i=!0),h.NORMAL!==void 0&&(s=!0),h.COLOR_0!==void 0&&(r=!0),i&&s&&r)break}if(!i&&!s&&!r)return Promise.resolve(n);let o=[],a=[],l=[];for(let c=0,u=e.length;c<u;c++){let h=e[c];if(i){let d=h.POSITION!==
void 0?t.getDependency("accessor",h.POSITION):n.attributes.position;o.push(d)}if(s){let d=h.NORMAL!==void 0?t.getDependency("accessor",h.NORMAL):n.attributes.normal;a.push(d)}if(r){let d=h.COLOR_0!==void 0?t.getDependency("accessor",h.COLOR_0):n.attributes.color;l.push(d)}}return Promise.all([Promise.all(o),Promise.all(a),Promise.all(l)]).then(function(c){let u=c[0],h=c[1],d=c[2];return i&&(n.morphAttributes.
position=u),s&&(n.morphAttributes.normal=h),r&&(n.morphAttributes.color=d),n.morphTargetsRelative=!0,n})}function JT(n,e){if(n.updateMorphTargets(),e.weights!==void 0)for(let t=0,i=e.weights.length;t<i;t++)n.morphTargetInfluences[t]=e.weights[t];if(e.extras&&Array.isArray(e.extras.targetNames)){let t=e.extras.targetNames;if(n.morphTargetInfluences.length===t.length){n.morphTargetDictionary={};for(let i=0,
s=t.length;i<s;i++)n.morphTargetDictionary[t[i]]=i}else console.warn("THREE.GLTFLoader: Invalid extras.targetNames length. Ignoring names.")}}function qT(n){let e,t=n.extensions&&n.extensions[$e.KHR_DRACO_MESH_COMPRESSION];if(t?e="draco:"+t.bufferView+":"+t.indices+":"+Pp(t.attributes):e=n.indices+":"+Pp(n.attributes)+":"+n.mode,n.targets!==void 0)for(let i=0,s=n.targets.length;i<s;i++)e+=":"+Pp(n.
targets[i]);return e}function Pp(n){let e="",t=Object.keys(n).sort();for(let i=0,s=t.length;i<s;i++)e+=t[i]+":"+n[t[i]]+";";return e}function im(n){switch(n){case Int8Array:return 1/127;case Uint8Array:return 1/255;case Int16Array:return 1/32767;case Uint16Array:return 1/65535;default:throw new Error("THREE.GLTFLoader: Unsupported normalized accessor component type.")}}function jT(n){return n.search(
/\.jpe?g($|\?)/i)>0||n.search(/^data\:image\/jpeg/)===0?"image/jpeg":n.search(/\.webp($|\?)/i)>0||n.search(/^data\:image\/webp/)===0?"image/webp":n.search(/\.ktx2($|\?)/i)>0||n.search(/^data\:image\/ktx2/)===0?"image/ktx2":"image/png"}var QT=new Ce,sm=class{constructor(e={},t={}){this.json=e,this.extensions={},this.plugins={},this.options=t,this.cache=new WT,this.associations=new Map,this.primitiveCache=
{},this.nodeCache={},this.meshCache={refs:{},uses:{}},this.cameraCache={refs:{},uses:{}},this.lightCache={refs:{},uses:{}},this.sourceCache={},this.textureCache={},this.nodeNamesUsed=new Map;let i=!1,s=-1,r=!1,o=-1;if(typeof navigator<"u"&&typeof navigator.userAgent<"u"){let a=navigator.userAgent;i=/^((?!chrome|android).)*safari/i.test(a)===!0;let l=a.match(/Version\/(\d+)/);s=i&&l?parseInt(l[1],10):
-1,r=a.indexOf("Firefox")>-1,o=r?a.match(/Firefox\/([0-9]+)\./)[1]:-1}typeof createImageBitmap>"u"||i&&s<17||r&&o<98?(this.textureLoader=new Oa(this.options.manager),this.textureLoader.setPriority(this.options.priority),this.textureLoader.setCache(this.options.cache)):(this.textureLoader=new Ha(this.options.manager),this.textureLoader.setPriority(this.options.priority),this.textureLoader.setCache(
this.options.cache)),this.textureLoader.setCrossOrigin(this.options.crossOrigin),this.textureLoader.setWithCredentials(this.options.withCredentials),this.textureLoader.setRequestHeader(this.options.requestHeader),this.fileLoader=new Os(this.options.manager),this.fileLoader.setPriority(this.options.priority),this.fileLoader.setCache(this.options.cache),this.fileLoader.setResponseType("arraybuffer"),
(this.options.withCredentials||this.options.crossOrigin==="use-credentials")&&this.fileLoader.setWithCredentials(!0)}setExtensions(e){this.extensions=e}setPlugins(e){this.plugins=e}parse(e,t){let i=this,s=this.json,r=this.extensions;this.cache.removeAll(),this.nodeCache={},this._invokeAll(function(o){return o._markDefs&&o._markDefs()}),Promise.all(this._invokeAll(function(o){return o.beforeRoot&&o.
beforeRoot()})).then(function(){return Promise.all([i.getDependencies("scene"),i.getDependencies("animation"),i.getDependencies("camera")])}).then(function(o){let a={scene:o[0][s.scene||0],scenes:o[0],animations:o[1],cameras:o[2],asset:s.asset,parser:i,userData:{}};return Dr(r,a,s),Ji(a,s),Promise.all(i._invokeAll(function(l){return l.afterRoot&&l.afterRoot(a)})).then(function(){for(let l of a.scenes)
l.updateMatrixWorld();e(a)})}).catch(t)}_markDefs(){let e=this.json.nodes||[],t=this.json.skins||[],i=this.json.meshes||[];for(let s=0,r=t.length;s<r;s++){let o=t[s].joints;for(let a=0,l=o.length;a<l;a++)e[o[a]].isBone=!0}for(let s=0,r=e.length;s<r;s++){let o=e[s];o.mesh!==void 0&&(this._addNodeRef(this.meshCache,o.mesh),o.skin!==void 0&&(i[o.mesh].isSkinnedMesh=!0)),o.camera!==void 0&&this._addNodeRef(
this.cameraCache,o.camera)}}_addNodeRef(e,t){t!==void 0&&(e.refs[t]===void 0&&(e.refs[t]=e.uses[t]=0),e.refs[t]++)}_getNodeRef(e,t,i){if(e.refs[t]<=1)return i;let s=i.clone(),r=(o,a)=>{let l=this.associations.get(o);l!=null&&this.associations.set(a,l);for(let[c,u]of o.children.entries())r(u,a.children[c])};return r(i,s),s.name+="_instance_"+e.uses[t]++,s}_invokeOne(e){let t=Object.values(this.plugins);
t.push(this);for(let i=0;i<t.length;i++){let s=e(t[i]);if(s)return s}return null}_invokeAll(e){let t=Object.values(this.plugins);t.unshift(this);let i=[];for(let s=0;s<t.length;s++){let r=e(t[s]);r&&i.push(r)}return i}getDependency(e,t){let i=e+":"+t,s=this.cache.get(i);if(!s){switch(e){case"scene":s=this.loadScene(t);break;case"node":s=this._invokeOne(function(r){return r.loadNode&&r.loadNode(t)});
break;case"mesh":s=this._invokeOne(function(r){return r.loadMesh&&r.loadMesh(t)});break;case"accessor":s=this.loadAccessor(t);break;case"bufferView":s=this._invokeOne(function(r){return r.loadBufferView&&r.loadBufferView(t)});break;case"buffer":s=this.loadBuffer(t);break;case"material":s=this._invokeOne(function(r){return r.loadMaterial&&r.loadMaterial(t)});break;case"texture":s=this._invokeOne(function(r){
return r.loadTexture&&r.loadTexture(t)});break;case"skin":s=this.loadSkin(t);break;case"animation":s=this._invokeOne(function(r){return r.loadAnimation&&r.loadAnimation(t)});break;case"camera":s=this.loadCamera(t);break;default:if(s=this._invokeOne(function(r){return r!=this&&r.getDependency&&r.getDependency(e,t)}),!s)throw new Error("Unknown type: "+e);break}this.cache.add(i,s)}return s}getDependencies(e){
let t=this.cache.get(e);if(!t){let i=this,s=this.json[e+(e==="mesh"?"es":"s")]||[];t=Promise.all(s.map(function(r,o){return i.getDependency(e,o)})),this.cache.add(e,t)}return t}loadBuffer(e){let t=this.json.buffers[e],i=this.fileLoader;if(t.type&&t.type!=="arraybuffer")throw new Error("THREE.GLTFLoader: "+t.type+" buffer type is not supported.");if(t.uri===void 0&&e===0)return Promise.resolve(this.
extensions[$e.KHR_BINARY_GLTF].body);let s=this.options;return new Promise(function(r,o){i.load(ys.resolveURL(t.uri,s.path),r,void 0,function(){o(new Error('THREE.GLTFLoader: Failed to load buffer "'+t.uri+'".'))})})}loadBufferView(e){let t=this.json.bufferViews[e];return this.getDependency("buffer",t.buffer).then(function(i){let s=t.byteLength||0,r=t.byteOffset||0;return i.slice(r,r+s)})}loadAccessor(e){
let t=this,i=this.json,s=this.json.accessors[e];if(s.bufferView===void 0&&s.sparse===void 0){let o=Cp[s.type],a=zo[s.componentType],l=s.normalized===!0,c=new a(s.count*o);return Promise.resolve(new ht(c,o,l))}let r=[];return s.bufferView!==void 0?r.push(this.getDependency("bufferView",s.bufferView)):r.push(null),s.sparse!==void 0&&(r.push(this.getDependency("bufferView",s.sparse.indices.bufferView)),
r.push(this.getDependency("bufferView",s.sparse.values.bufferView))),Promise.all(r).then(function(o){let a=o[0],l=Cp[s.type],c=zo[s.componentType],u=c.BYTES_PER_ELEMENT,h=u*l,d=s.byteOffset||0,f=s.bufferView!==void 0?i.bufferViews[s.bufferView].byteStride:void 0,g=s.normalized===!0,x,p;if(f&&f!==h){let m=Math.floor(d/f),_="InterleavedBuffer:"+s.bufferView+":"+s.componentType+":"+m+":"+s.count,A=t.
cache.get(_);A||(x=new c(a,m*f,s.count*f/u),A=new _r(x,f/u),t.cache.add(_,A)),p=new In(A,l,d%f/u,g)}else a===null?x=new c(s.count*l):x=new c(a,d,s.count*l),p=new ht(x,l,g);if(s.sparse!==void 0){let m=Cp.SCALAR,_=zo[s.sparse.indices.componentType],A=s.sparse.indices.byteOffset||0,S=s.sparse.values.byteOffset||0,w=new _(o[1],A,s.sparse.count*m),M=new c(o[2],S,s.sparse.count*l);a!==null&&(p=new ht(p.
array.slice(),p.itemSize,p.normalized)),p.normalized=!1;for(let y=0,E=w.length;y<E;y++){let C=w[y];if(p.setX(C,M[y*l]),l>=2&&p.setY(C,M[y*l+1]),l>=3&&p.setZ(C,M[y*l+2]),l>=4&&p.setW(C,M[y*l+3]),l>=5)throw new Error("THREE.GLTFLoader: Unsupported itemSize in sparse BufferAttribute.")}p.normalized=g}return p})}loadTexture(e){let t=this.json,i=this.options,r=t.textures[e].source,o=t.images[r],a=this.
textureLoader;if(o.uri){let l=i.manager.getHandler(o.uri);l!==null&&(a=l)}return this.loadTextureImage(e,r,a)}loadTextureImage(e,t,i){let s=this,r=this.json,o=r.textures[e],a=r.images[t],l=(a.uri||a.bufferView)+":"+o.sampler;if(this.textureCache[l])return this.textureCache[l];let c=this.loadImageSource(t,i).then(function(u){u.flipY=!1,u.name=o.name||a.name||"",u.name===""&&typeof a.uri=="string"&&
a.uri.startsWith("data:image/")===!1&&(u.name=a.uri);let d=(r.samplers||{})[o.sampler]||{};return u.magFilter=Qx[d.magFilter]||Xt,u.minFilter=Qx[d.minFilter]||Xi,u.wrapS=$x[d.wrapS]||Ls,u.wrapT=$x[d.wrapT]||Ls,u.generateMipmaps=!u.isCompressedTexture&&u.minFilter!==bt&&u.minFilter!==Xt,s.associations.set(u,{textures:e}),u}).catch(function(){return null});return this.textureCache[l]=c,c}loadImageSource(e,t){
let i=this,s=this.json,r=this.options;if(this.sourceCache[e]!==void 0)return this.sourceCache[e].then(d=>d.clone());let o=s.images[e],a=self.URL||self.webkitURL,l=o.uri||"",c=!1,u;if(t.isKTX2Loader===!0&&o.bufferView!==void 0)u=i.getDependency("bufferView",o.bufferView).then(function(d){return new Promise(function(f,g){t.parse(d,f,g)})});else{if(o.bufferView!==void 0)l=i.getDependency("bufferView",
o.bufferView).then(function(d){c=!0;let f=new Blob([d],{type:o.mimeType});return l=a.createObjectURL(f),l});else if(o.uri===void 0)throw new Error("THREE.GLTFLoader: Image "+e+" is missing URI and bufferView");u=Promise.resolve(l).then(function(d){return new Promise(function(f,g){let x=f;t.isImageBitmapLoader===!0&&(x=function(p){let m=new qt(p);m.needsUpdate=!0,f(m)}),t.load(ys.resolveURL(d,r.path),
x,void 0,g)})})}let h=u.then(function(d){return c===!0&&a.revokeObjectURL(l),Ji(d,o),d.userData.mimeType=o.mimeType||jT(o.uri),d}).catch(function(d){throw console.error("THREE.GLTFLoader: Couldn't load texture",l),d});return this.sourceCache[e]=h,h}assignTexture(e,t,i,s){let r=this;return this.getDependency("texture",i.index).then(function(o){if(!o)return null;if(i.texCoord!==void 0&&i.texCoord>0&&
(o=o.clone(),o.channel=i.texCoord),r.extensions[$e.KHR_TEXTURE_TRANSFORM]){let a=i.extensions!==void 0?i.extensions[$e.KHR_TEXTURE_TRANSFORM]:void 0;if(a){let l=r.associations.get(o);o=r.extensions[$e.KHR_TEXTURE_TRANSFORM].extendTexture(o,a),r.associations.set(o,l)}}return s!==void 0&&(o.colorSpace=s),e[t]=o,o})}assignFinalMaterial(e){let t=e.geometry,i=e.material,s=t.attributes.tangent===void 0,
r=t.attributes.color!==void 0,o=t.attributes.normal===void 0;if(e.isPoints){let a="PointsMaterial:"+i.uuid,l=this.cache.get(a);l||(l=new To,rn.prototype.copy.call(l,i),l.color.copy(i.color),l.map=i.map,l.sizeAttenuation=!1,this.cache.add(a,l)),i=l}else if(e.isLine){let a="LineBasicMaterial:"+i.uuid,l=this.cache.get(a);l||(l=new ni,rn.prototype.copy.call(l,i),l.color.copy(i.color),l.map=i.map,this.
cache.add(a,l)),i=l}if(s||r||o){let a="ClonedMaterial:"+i.uuid+":";s&&(a+="derivative-tangents:"),r&&(a+="vertex-colors:"),o&&(a+="flat-shading:");let l=this.cache.get(a);l||(l=i.clone(),r&&(l.vertexColors=!0),o&&(l.flatShading=!0),s&&(l.normalScale&&(l.normalScale.y*=-1),l.clearcoatNormalScale&&(l.clearcoatNormalScale.y*=-1)),this.cache.add(a,l),this.associations.set(l,this.associations.get(i))),
i=l}e.material=i}getMaterialType(){return Er}loadMaterial(e){let t=this,i=this.json,s=this.extensions,r=i.materials[e],o,a={},l=r.extensions||{},c=[];if(l[$e.KHR_MATERIALS_UNLIT]){let h=s[$e.KHR_MATERIALS_UNLIT];o=h.getMaterialType(),c.push(h.extendParams(a,r,t))}else{let h=r.pbrMetallicRoughness||{};if(a.color=new Te(1,1,1),a.opacity=1,Array.isArray(h.baseColorFactor)){let d=h.baseColorFactor;a.color.
setRGB(d[0],d[1],d[2],Sn),a.opacity=d[3]}h.baseColorTexture!==void 0&&c.push(t.assignTexture(a,"map",h.baseColorTexture,Ft)),a.metalness=h.metallicFactor!==void 0?h.metallicFactor:1,a.roughness=h.roughnessFactor!==void 0?h.roughnessFactor:1,h.metallicRoughnessTexture!==void 0&&(c.push(t.assignTexture(a,"metalnessMap",h.metallicRoughnessTexture)),c.push(t.assignTexture(a,"roughnessMap",h.metallicRoughnessTexture))),
o=this._invokeOne(function(d){return d.getMaterialType&&d.getMaterialType(e)}),c.push(Promise.all(this._invokeAll(function(d){return d.extendMaterialParams&&d.extendMaterialParams(e,a)})))}r.doubleSided===!0&&(a.side=gn);let u=r.alphaMode||Np.OPAQUE;if(u===Np.BLEND?(a.transparent=!0,a.depthWrite=!1):(a.transparent=!1,u===Np.MASK&&(a.alphaTest=r.alphaCutoff!==void 0?r.alphaCutoff:.5)),r.normalTexture!==
void 0&&o!==zn&&(c.push(t.assignTexture(a,"normalMap",r.normalTexture)),a.normalScale=new be(1,1),r.normalTexture.scale!==void 0)){let h=r.normalTexture.scale;a.normalScale.set(h,h)}if(r.occlusionTexture!==void 0&&o!==zn&&(c.push(t.assignTexture(a,"aoMap",r.occlusionTexture)),r.occlusionTexture.strength!==void 0&&(a.aoMapIntensity=r.occlusionTexture.strength)),r.emissiveFactor!==void 0&&o!==zn){let h=r.
emissiveFactor;a.emissive=new Te().setRGB(h[0],h[1],h[2],Sn)}return r.emissiveTexture!==void 0&&o!==zn&&c.push(t.assignTexture(a,"emissiveMap",r.emissiveTexture,Ft)),Promise.all(c).then(function(){let h=new o(a);return r.name&&(h.name=r.name),Ji(h,r),t.associations.set(h,{materials:e}),r.extensions&&Dr(s,h,r),h})}createUniqueName(e){let t=yt.sanitizeNodeName(e||"");if(this.nodeNamesUsed.has(t)){let i=this.
nodeNamesUsed.get(t)+1;return this.nodeNamesUsed.set(t,i),t+"_"+i}else return this.nodeNamesUsed.set(t,0),t}loadGeometries(e){let t=this,i=this.extensions,s=this.primitiveCache;function r(a){return i[$e.KHR_DRACO_MESH_COMPRESSION].decodePrimitive(a,t).then(function(l){return e_(l,a,t)})}let o=[];for(let a=0,l=e.length;a<l;a++){let c=e[a],u=qT(c),h=s[u];if(h)o.push(h.promise);else{let d;c.extensions&&
c.extensions[$e.KHR_DRACO_MESH_COMPRESSION]?d=r(c):d=e_(new it,c,t),c.mode===li.TRIANGLE_STRIP?d=d.then(f=>Ip(f,tl)):c.mode===li.TRIANGLE_FAN&&(d=d.then(f=>Ip(f,Uo))),s[u]={primitive:c,promise:d},o.push(d)}}return Promise.all(o)}loadMesh(e){let t=this,i=this.json,s=this.extensions,r=i.meshes[e],o=r.primitives,a=[];for(let l=0,c=o.length;l<c;l++){let u=o[l].material===void 0?ZT(this.cache):this.getDependency(
"material",o[l].material);a.push(u)}return a.push(t.loadGeometries(o)),Promise.all(a).then(async function(l){let c=l.slice(0,l.length-1),u=l[l.length-1],h=[];for(let f=0,g=u.length;f<g;f++){let x=u[f],p=o[f],m,_=c[f];if(p.mode===li.TRIANGLES||p.mode===li.TRIANGLE_STRIP||p.mode===li.TRIANGLE_FAN||p.mode===void 0){let A=r.isSkinnedMesh===!0,S=x.hasAttribute("skinIndex")&&x.hasAttribute("skinWeight");
A&&S===!1&&console.warn("THREE.GLTFLoader: Missing skinIndex or skinWeight attributes. Skinning disabled."),m=A&&S?new wa(x,_):new ae(x,_),m.isSkinnedMesh===!0&&m.normalizeSkinWeights()}else if(p.mode===li.LINES)m=new br(x,_);else if(p.mode===li.LINE_STRIP)m=new mn(x,_);else if(p.mode===li.LINE_LOOP)m=new Ra(x,_);else if(p.mode===li.POINTS)m=new Sr(x,_);else throw new Error("THREE.GLTFLoader: Prim\
itive mode unsupported: "+p.mode);Object.keys(m.geometry.morphAttributes).length>0&&JT(m,r),m.name=t.createUniqueName(r.name||"mesh_"+e),Ji(m,r),p.extensions&&Dr(s,m,p),t.assignFinalMaterial(m),h.push(m)}for(let f=0,g=h.length;f<g;f++)t.associations.set(h[f],{meshes:e,primitives:f});if(h.length===1)return r.extensions&&Dr(s,h[0],r),h[0];let d=new Ot;r.extensions&&Dr(s,d,r),t.associations.set(d,{meshes:e});
for(let f=0,g=h.length;f<g;f++)d.add(h[f]);return d})}loadCamera(e){let t,i=this.json.cameras[e],s=i[i.type];if(!s){console.warn("THREE.GLTFLoader: Missing camera parameters.");return}return i.type==="perspective"?t=new Wt(Ti.radToDeg(s.yfov),s.aspectRatio||1,s.znear||1,s.zfar||2e6):i.type==="orthographic"&&(t=new wr(-s.xmag,s.xmag,s.ymag,-s.ymag,s.znear,s.zfar)),i.name&&(t.name=this.createUniqueName(
i.name)),Ji(t,i),Promise.resolve(t)}loadSkin(e){let t=this.json.skins[e],i=[];for(let s=0,r=t.joints.length;s<r;s++)i.push(this._loadNodeShallow(t.joints[s]));return t.inverseBindMatrices!==void 0?i.push(this.getDependency("accessor",t.inverseBindMatrices)):i.push(null),Promise.all(i).then(function(s){let r=s.pop(),o=s,a=[],l=[];for(let c=0,u=o.length;c<u;c++){let h=o[c];if(h){a.push(h);let d=new Ce;
r!==null&&d.fromArray(r.array,c*16),l.push(d)}else console.warn('THREE.GLTFLoader: Joint "%s" could not be found.',t.joints[c])}return new Ta(a,l)})}loadAnimation(e){let t=this.json,i=this,s=t.animations[e],r=s.name?s.name:"animation_"+e,o=[],a=[],l=[],c=[],u=[];for(let h=0,d=s.channels.length;h<d;h++){let f=s.channels[h],g=s.samplers[f.sampler],x=f.target,p=x.node,m=s.parameters!==void 0?s.parameters[g.
input]:g.input,_=s.parameters!==void 0?s.parameters[g.output]:g.output;x.node!==void 0&&(o.push(this.getDependency("node",p)),a.push(this.getDependency("accessor",m)),l.push(this.getDependency("accessor",_)),c.push(g),u.push(x))}return Promise.all([Promise.all(o),Promise.all(a),Promise.all(l),Promise.all(c),Promise.all(u)]).then(function(h){let d=h[0],f=h[1],g=h[2],x=h[3],p=h[4],m=[];for(let A=0,S=d.
length;A<S;A++){let w=d[A],M=f[A],y=g[A],E=x[A],C=p[A];if(w===void 0)continue;w.updateMatrix&&w.updateMatrix();let I=i._createAnimationTracks(w,M,y,E,C);if(I)for(let D=0;D<I.length;D++)m.push(I[D])}let _=new Fa(r,void 0,m);return Ji(_,s),_})}createNodeMesh(e){let t=this.json,i=this,s=t.nodes[e];return s.mesh===void 0?null:i.getDependency("mesh",s.mesh).then(function(r){let o=i._getNodeRef(i.meshCache,
s.mesh,r);return s.weights!==void 0&&o.traverse(function(a){if(a.isMesh)for(let l=0,c=s.weights.length;l<c;l++)a.morphTargetInfluences[l]=s.weights[l]}),o})}loadNode(e){let t=this.json,i=this,s=t.nodes[e],r=i._loadNodeShallow(e),o=[],a=s.children||[];for(let c=0,u=a.length;c<u;c++)o.push(i.getDependency("node",a[c]));let l=s.skin===void 0?Promise.resolve(null):i.getDependency("skin",s.skin);return Promise.
all([r,Promise.all(o),l]).then(function(c){let u=c[0],h=c[1],d=c[2];d!==null&&u.traverse(function(f){f.isSkinnedMesh&&f.bind(d,QT)});for(let f=0,g=h.length;f<g;f++)u.add(h[f]);if(u.userData.pivot!==void 0&&h.length>0){let f=u.userData.pivot,g=h[0];u.pivot=new T().fromArray(f),u.position.x-=f[0],u.position.y-=f[1],u.position.z-=f[2],g.position.set(0,0,0),delete u.userData.pivot}return u})}_loadNodeShallow(e){
let t=this.json,i=this.extensions,s=this;if(this.nodeCache[e]!==void 0)return this.nodeCache[e];let r=t.nodes[e],o=r.name?s.createUniqueName(r.name):"",a=[],l=s._invokeOne(function(c){return c.createNodeMesh&&c.createNodeMesh(e)});return l&&a.push(l),r.camera!==void 0&&a.push(s.getDependency("camera",r.camera).then(function(c){return s._getNodeRef(s.cameraCache,r.camera,c)})),s._invokeAll(function(c){
return c.createNodeAttachment&&c.createNodeAttachment(e)}).forEach(function(c){a.push(c)}),this.nodeCache[e]=Promise.all(a).then(function(c){let u;if(r.isBone===!0?u=new Ao:c.length>1?u=new Ot:c.length===1?u=c[0]:u=new ft,u!==c[0])for(let h=0,d=c.length;h<d;h++)u.add(c[h]);if(r.name&&(u.userData.name=r.name,u.name=o),Ji(u,r),r.extensions&&Dr(i,u,r),r.matrix!==void 0){let h=new Ce;h.fromArray(r.matrix),
u.applyMatrix4(h)}else r.translation!==void 0&&u.position.fromArray(r.translation),r.rotation!==void 0&&u.quaternion.fromArray(r.rotation),r.scale!==void 0&&u.scale.fromArray(r.scale);if(!s.associations.has(u))s.associations.set(u,{});else if(r.mesh!==void 0&&s.meshCache.refs[r.mesh]>1){let h=s.associations.get(u);s.associations.set(u,{...h})}return s.associations.get(u).nodes=e,u}),this.nodeCache[e]}loadScene(e){
let t=this.extensions,i=this.json.scenes[e],s=this,r=new Ot;i.name&&(r.name=s.createUniqueName(i.name)),Ji(r,i),i.extensions&&Dr(t,r,i);let o=i.nodes||[],a=[];for(let l=0,c=o.length;l<c;l++)a.push(s.getDependency("node",o[l]));return Promise.all(a).then(function(l){for(let u=0,h=l.length;u<h;u++){let d=l[u];d.parent!==null?r.add(Jx(d)):r.add(d)}let c=u=>{let h=new Map;for(let[d,f]of s.associations)
(d instanceof rn||d instanceof qt)&&h.set(d,f);return u.traverse(d=>{let f=s.associations.get(d);f!=null&&h.set(d,f)}),h};return s.associations=c(r),r})}_createAnimationTracks(e,t,i,s,r){let o=[],a=e.name?e.name:e.uuid,l=[];function c(f){f.morphTargetInfluences&&l.push(f.name?f.name:f.uuid)}Zs[r.path]===Zs.weights?(c(e),e.isGroup&&e.children.forEach(c)):l.push(a);let u;switch(Zs[r.path]){case Zs.weights:
u=ps;break;case Zs.rotation:u=ms;break;case Zs.translation:case Zs.scale:u=Fs;break;default:i.itemSize===1?u=ps:u=Fs;break}let h=s.interpolation!==void 0?YT[s.interpolation]:gr,d=this._getArrayFromAccessor(i);for(let f=0,g=l.length;f<g;f++){let x=new u(l[f]+"."+Zs[r.path],t.array,d,h);s.interpolation==="CUBICSPLINE"&&this._createCubicSplineTrackInterpolant(x),o.push(x)}return o}_getArrayFromAccessor(e){
let t=e.array;if(e.normalized){let i=im(t.constructor),s=new Float32Array(t.length);for(let r=0,o=t.length;r<o;r++)s[r]=t[r]*i;t=s}return t}_createCubicSplineTrackInterpolant(e){e.createInterpolant=function(i){let s=this instanceof ms?tm:hh;return new s(this.times,this.values,this.getValueSize()/3,i)},e.createInterpolant.isInterpolantFactoryMethodGLTFCubicSpline=!0}};function $T(n,e,t){let i=e.attributes,
s=new dt;if(i.POSITION!==void 0){let a=t.json.accessors[i.POSITION],l=a.min,c=a.max;if(l!==void 0&&c!==void 0){if(s.set(new T(l[0],l[1],l[2]),new T(c[0],c[1],c[2])),a.normalized){let u=im(zo[a.componentType]);s.min.multiplyScalar(u),s.max.multiplyScalar(u)}}else{console.warn("THREE.GLTFLoader: Missing min/max properties for accessor POSITION.");return}}else return;let r=e.targets;if(r!==void 0){let a=new T,
l=new T;for(let c=0,u=r.length;c<u;c++){let h=r[c];if(h.POSITION!==void 0){let d=t.json.accessors[h.POSITION],f=d.min,g=d.max;if(f!==void 0&&g!==void 0){if(l.setX(Math.max(Math.abs(f[0]),Math.abs(g[0]))),l.setY(Math.max(Math.abs(f[1]),Math.abs(g[1]))),l.setZ(Math.max(Math.abs(f[2]),Math.abs(g[2]))),d.normalized){let x=im(zo[d.componentType]);l.multiplyScalar(x)}a.max(l)}else console.warn("THREE.GL\
TFLoader: Missing min/max properties for accessor POSITION.")}}s.expandByVector(a)}n.boundingBox=s;let o=new Nt;s.getCenter(o.center),o.radius=s.min.distanceTo(s.max)/2,n.boundingSphere=o}function e_(n,e,t){let i=e.attributes,s=[];function r(o,a){return t.getDependency("accessor",o).then(function(l){n.setAttribute(a,l)})}for(let o in i){let a=nm[o]||o.toLowerCase();a in n.attributes||s.push(r(i[o],
a))}if(e.indices!==void 0&&!n.index){let o=t.getDependency("accessor",e.indices).then(function(a){n.setIndex(a)});s.push(o)}return qe.workingColorSpace!==Sn&&"COLOR_0"in i&&console.warn(`THREE.GLTFLoader: Converting vertex colors from "srgb-linear" to "${qe.workingColorSpace}" not supported.`),Ji(n,e),$T(n,e,t),Promise.all(s).then(function(){return e.targets!==void 0?KT(n,e.targets,t):n})}function dh(n,e){if(n%3!==0)throw new Error("a mesh ends with part of a face");return Array.from({length:n/3},(t,i)=>[3*i,3*i+1,3*i+2].map(s=>e?.[s]??s))}var rm=n=>["255,254","254,255"].includes(n.subarray(0,2).join());function Ii(n){if(rm(n))throw new Error("is saved as UTF-16; save it as UTF-8");return new TextDecoder().decode(n).replace(/^\ufeff+/,"")}var om=n=>n.match(/[^\s\x1a]+/g)??[];function Ho(n,e){n.split(/\r\n?|\n/).forEach((t,i,s)=>{let r=om(t);try{r.length>0&&e(r)}catch(o){let a=i+1<s.length?"line":"seems cut short in line";throw new Error(
`${a} ${i+1}: ${o.message}`,{cause:o})}})}var Dn=n=>`\u201C${n.length>30?`${n.slice(0,30)}\u2026`:n}\u201D`;function Wo(n){if(!/^[+-]?(\d+(\.\d*|,\d+)?|\.\d+)(e[+-]?\d+)?$/i.test(n))throw new Error(`${Dn(n)} is not a finite number`);let e=Math.fround(Number(n.replace(",",".")));if(!Number.isFinite(e))throw new Error(`${Dn(n)} does not fit a float`);return e}function pl(n){if(!/^[+-]?\d+$/.test(n))
throw new Error(`${Dn(n)} is not a whole number`);return Number(n)}var e1=5126,t1=/^(EXT_mesh_gpu_instancing|KHR_draco_mesh_compression|.*_meshopt_compression)$/;function ml(n,...e){return Object.fromEntries(Object.entries(n).filter(([t])=>e.includes(t)))}function n1(n){if(Ii(n.subarray(0,4))!=="glTF")return[n];let e=new DataView(n.buffer,n.byteOffset,n.length),t=n.length<20?1/0:e.getUint32(8,!0);if(t>n.length)throw new Error("is cut short: it is smaller than its\
 header says");let i=[];for(let s=12;s+8<=t;s+=8+e.getUint32(s,!0))i.push(n.subarray(s+8,s+8+e.getUint32(s,!0)));return i}function i1(n,e){if(n.startsWith("data:"))return Uint8Array.from(atob(n.slice(n.indexOf(",")+1)),s=>s.charCodeAt(0));let t=n.split("/").at(-1)??"",i=[...e].find(([s])=>s===t||encodeURI(s)===t||encodeURIComponent(s)===t);if(!i)throw new Error(`needs the buffer ${Dn(n)}; drop or \
choose the two files together`);return i[1]}function s1(n){let e=n.asset?.version??"of no version";if(!e.startsWith("2."))throw new Error(`is glTF ${e}; only 2 is read`);let t=n.extensionsUsed?.find(l=>t1.test(l));if(t)throw new Error(`uses ${t}, which is not read here; export it without`);let i=n.scenes?.[n.scene??0];if(!i||!n.meshes)throw new Error("holds no geometry");let s=(n.nodes??[]).map(l=>ml(
l,"children","mesh","matrix","translation","rotation","scale")),r=new Set;for(let l of[...i.nodes??[],...s.flatMap(c=>c.children??[])]){if(!s[l])throw new Error(`node index ${l} is out of range`);if(r.has(l))throw new Error(`node ${l} has two parents`);r.add(l)}for(let[l,c]of[["matrix",16],["translation",3],["rotation",4],["scale",3]])if(s.some(u=>(u[l]?.length??c)!==c))throw new Error(`a node's ${l}\
 needs ${c} numbers`);let o=n.meshes.map(({primitives:l})=>({primitives:l.map(c=>{let u=n.accessors?.[c.attributes.POSITION??-1];if(u?.componentType!==e1||u.type!=="VEC3")throw new Error("positions are not three floats each; export it without quantization");if(u.bufferView===void 0&&!u.sparse)throw new Error("positions have no bufferView");return{...ml(c,"indices","mode"),attributes:ml(c.attributes,
"POSITION")}})})),a=n.accessors?.map(l=>({...l,min:[0,0,0],max:[0,0,0]}));return{...ml(n,"asset","bufferViews","buffers"),scenes:[ml(i,"nodes")],nodes:s,meshes:o,accessors:a}}function r1(n){if(!(n instanceof ae||n instanceof Sr))return[];let{index:e,attributes:t}=n.geometry,i=t.position;if(!i)return[];let s=Float32Array.from({length:3*i.count},(o,a)=>i.getComponent(Math.floor(a/3),a%3)),r=n instanceof
ae?dh((e??i).count,e?.array):[];return[{vertices:s,faces:r,placement:n.matrixWorld}]}async function am(n,e){let[t=new Uint8Array,i=new Uint8Array]=n1(n),s;try{s=s1(JSON.parse(Ii(t)))}catch(c){throw c instanceof SyntaxError||c instanceof TypeError?new Error(`is cut short, or is not glTF: ${c.message}`,{cause:c}):c}let r=(s.buffers??[]).map(({uri:c,byteLength:u},h)=>{let d=c?i1(c,e):i;if(d.length>=u)
return d.slice().buffer;throw new Error(`buffer ${h} is cut short: it needs ${u} bytes, but has ${d.length}`)}),o=new ch().register(c=>(c.loadBuffer=u=>Promise.resolve(r[u]??new ArrayBuffer(0)),{name:"buffers from memory"})),{scene:a}=await o.parseAsync(JSON.stringify(s),"").catch(c=>{throw new Error(`is not valid glTF: ${c.message}`,{cause:c})}),l=[];return a.traverse(c=>{c.updateWorldMatrix(!1,!1),
l.push(...r1(c))}),l}var o1=new Set(`vt vn vp vc g o s mg usemtl mtllib lod usemap maplib bevel ctech stech c_interp d_interp cstype
   deg bmat step curv curv2 parm end shadow_obj trim hole scrv sp con trace_obj`.split(/\s+/));function a1(n,e){let t=[];if(Ho(n.replace(/#[^\r\n]*/g,""),i=>{let s=i.pop()??"",r=s.endsWith("\\");t=t.concat(i,s==="\\"?[]:r?s.slice(0,-1):s),r||e(t.splice(0))}),t.length>0)throw new Error("is cut short: its last line is continued")}function n_(n){let e=Ii(n),[t,i]=[[],[]],s=0,r=[],o=d=>{let f=pl(d.split(
"/",1)[0]??""),g=f<0?t.length/3+1+f:f;if(g<1)throw new Error(`vertex index ${f} is out of range; the first vertex is 1`);return s=Math.max(s,g),g-1};a1(e,([d="",...f])=>{let g=d.toLowerCase();if(r=[],g==="v"){if(f.length<3)throw new Error(`a vertex needs 3 numbers, not ${f.length}`);t.push(...f.map(Wo).slice(0,3))}else if(g==="f"||g==="fo"){if(f.length<3)throw new Error(`a face needs 3 corners, no\
t ${f.length}`);i.push((r=f).map(o))}else if(g==="l"||g==="p")f.forEach(o);else{if(g==="surf")throw new Error("free-form surfaces are not read; export them as polygons");if(!o1.has(g))throw new Error(`${Dn(d)} is not an OBJ statement`)}});let a=t.length/3;if(s>a)throw new Error(`vertex index ${s} is out of range; there are ${a} vertices`);let l=/\S[^\S\r\n]*$/.test(e.slice(-200)),[c="",u=""]=r.slice(
-2);if(l&&(u.endsWith("/")||u.split("/").length<c.split("/").length))throw new Error(`is cut short: the corner ${Dn(u)} is incomplete`);if(i.length===0||s===a)return[{vertices:t,faces:i}];let h=`no face uses any vertex after number ${s} of ${a}`;if(l)throw new Error(`seems cut short: it stops within a line, and ${h}; if it is whole, end it with a newline`);return[{vertices:t,faces:i,warning:`${h};\
 is the file cut short?`}]}var s_={char:["getInt8",1],uchar:["getUint8",1],short:["getInt16",2],ushort:["getUint16",2],int:["getInt32",4],uint:["getUint32",4],float:["getFloat32",4],double:["getFloat64",8]},l1=["int8","uint8","int16","uint16","int32","uint32","float32","float64"];function i_(n=""){let e=Object.keys(s_).find((t,i)=>t===n||l1[i]===n);if(!e)throw new Error(`${Dn(n)} is not a type`);return e}function c1(n){let e={
format:"",elements:[]};return Ho(n.toLowerCase(),([t="",...i])=>{let s=e.elements.at(-1)?.properties,r=i.at(-1)??"";if(t==="format")e.format=i[0]??"";else if(t==="element")e.elements.push({name:i[0]??"",count:pl(r),properties:[]});else if(t==="property"&&s){let o=i[0]==="list"?i_(i[1]):void 0;s.push({name:r,type:i_(i[o?2:0]),lengthType:o})}else if(!["ply","comment","obj_info","end_header"].includes(
t))throw new Error(`${Dn(t)} does not belong in the header`)}),e}function u1(n,e){let t=0;if(n==="ascii"){let r=om(Ii(e));return[(a,l)=>{let c=r[t++];return c===void 0||!l?c===void 0?void 0:0:a==="float"||a==="double"?Wo(c):pl(c)},()=>t<r.length]}if(!/^binary_(little|big)_endian$/.test(n))throw new Error(`has the unknown format ${Dn(n)}`);let i=new DataView(e.buffer,e.byteOffset,e.length);return[r=>{
let[o,a]=s_[r];return t+=a,t>e.length?void 0:i[o](t-a,n.includes("little"))},()=>e.subarray(t).some(r=>r>32)]}function h1({name:n,count:e,properties:t},i,s,r){let o=t.map(l=>n==="vertex"&&!l.lengthType?["x","y","z"].indexOf(l.name):-1),a=t.find(l=>n==="face"&&l.lengthType&&/^vertex_ind(ex|ices)$/.test(l.name));if(n==="vertex"&&o.filter(l=>l>=0).sort().join()!=="0,1,2")throw new Error("its vertices\
 lack x, y or z");if(n==="face"&&e>0&&!a)throw new Error("its faces lack vertex_indices");if(n==="tristrips")throw new Error("triangle strips are not read; export it as polygons");for(let l=0;l<e&&t.length>0;l++){let c=(u,h)=>{let d=i(u,h);if(d===void 0)throw new Error(`is cut short: it stops in ${n} ${l} of ${e}`);return d};t.forEach((u,h)=>{let d=o[h]??-1,f=[],g=u.lengthType?c(u.lengthType,!0):1;
for(;f.length<g;)f.push(c(u.type,d>=0||u===a));d>=0&&(s[3*l+d]=Math.fround(f[0]??NaN)),u===a&&r.push(f)})}}function r_(n){if(!/^\s*ply\s/i.test(Ii(n.subarray(0,200))))throw new Error("is not PLY: it does not start with \u201Cply\u201D");let e=new TextDecoder("latin1").decode(n.subarray(0,1<<20)),t=/(\r\n|\r|\n)[ \t]*end_header[ \t]*(\1|\r\n|\r|\n|$)/i.exec(e);if(!t)throw new Error("is cut short: \u201C\
end_header\u201D is missing");let i=t.index+t[0].length,{format:s,elements:r}=c1(Ii(n.subarray(0,i))),[o,a]=u1(s,n.subarray(i)),[l,c]=[[],[]];for(let u of r)h1(u,o,l,c);if(a())throw new Error("holds more than its header says");return[{vertices:l,faces:c}]}var fh=class extends si{constructor(e){super(e)}load(e,t,i,s){let r=this,o=new Os(this.manager);o.setPriority(this.priority),o.setCache(this.cache),o.setPath(this.path),o.setResponseType("arraybuffer"),o.setRequestHeader(this.requestHeader),o.setWithCredentials(this.withCredentials),o.load(e,function(a){try{t(r.parse(a))}catch(l){s?s(l):console.error(l),r.manager.itemError(e)}},i,s)}parse(e){function t(c){
let u=new DataView(c),h=32/8*3+32/8*3*3+16/8,d=u.getUint32(80,!0);if(80+32/8+d*h===u.byteLength)return!0;let g=[115,111,108,105,100];for(let x=0;x<5;x++)if(i(g,u,x))return!1;return!0}function i(c,u,h){for(let d=0,f=c.length;d<f;d++)if(c[d]!==u.getUint8(h+d))return!1;return!0}function s(c){let u=new DataView(c),h=u.getUint32(80,!0),d,f,g,x=!1,p,m,_,A,S;for(let D=0;D<=70;D++)u.getUint32(D,!1)==1129270351&&
u.getUint8(D+4)==82&&u.getUint8(D+5)==61&&(x=!0,p=new Float32Array(h*3*3),m=u.getUint8(D+6)/255,_=u.getUint8(D+7)/255,A=u.getUint8(D+8)/255,S=u.getUint8(D+9)/255);let w=84,M=50,y=new it,E=new Float32Array(h*3*3),C=new Float32Array(h*3*3),I=new Te;for(let D=0;D<h;D++){let O=w+D*M,U=u.getFloat32(O,!0),B=u.getFloat32(O+4,!0),H=u.getFloat32(O+8,!0);if(x){let Z=u.getUint16(O+48,!0);(Z&32768)===0?(d=(Z&
31)/31,f=(Z>>5&31)/31,g=(Z>>10&31)/31):(d=m,f=_,g=A)}for(let Z=1;Z<=3;Z++){let k=O+Z*12,J=D*3*3+(Z-1)*3;E[J]=u.getFloat32(k,!0),E[J+1]=u.getFloat32(k+4,!0),E[J+2]=u.getFloat32(k+8,!0),C[J]=U,C[J+1]=B,C[J+2]=H,x&&(I.setRGB(d,f,g,Ft),p[J]=I.r,p[J+1]=I.g,p[J+2]=I.b)}}return y.setAttribute("position",new ht(E,3)),y.setAttribute("normal",new ht(C,3)),x&&(y.setAttribute("color",new ht(p,3)),y.hasColors=
!0,y.alpha=S),y}function r(c){let u=new it,h=/solid([\s\S]*?)endsolid/g,d=/facet([\s\S]*?)endfacet/g,f=/solid\s(.+)/,g=0,x=/[\s]+([+-]?(?:\d*)(?:\.\d*)?(?:[eE][+-]?\d+)?)/.source,p=new RegExp("vertex"+x+x+x,"g"),m=new RegExp("normal"+x+x+x,"g"),_=[],A=[],S=[],w=new T,M,y=0,E=0,C=0;for(;(M=h.exec(c))!==null;){E=C;let I=M[0],D=(M=f.exec(I))!==null?M[1]:"";for(S.push(D);(M=d.exec(I))!==null;){let B=0,
H=0,Z=M[0];for(;(M=m.exec(Z))!==null;)w.x=parseFloat(M[1]),w.y=parseFloat(M[2]),w.z=parseFloat(M[3]),H++;for(;(M=p.exec(Z))!==null;)_.push(parseFloat(M[1]),parseFloat(M[2]),parseFloat(M[3])),A.push(w.x,w.y,w.z),B++,C++;H!==1&&console.error("THREE.STLLoader: Something isn't right with the normal of face number "+g),B!==3&&console.error("THREE.STLLoader: Something isn't right with the vertices of fa\
ce number "+g),g++}let O=E,U=C-E;u.userData.groupNames=S,u.addGroup(O,U,y),y++}return u.setAttribute("position",new He(_,3)),u.setAttribute("normal",new He(A,3)),u}function o(c){return typeof c!="string"?new TextDecoder().decode(c):c}function a(c){if(typeof c=="string"){let u=new Uint8Array(c.length);for(let h=0;h<c.length;h++)u[h]=c.charCodeAt(h)&255;return u.buffer||u}else return c}let l=a(e);return t(
l)?s(l):r(o(e))}};var Ks=84,gl=50,o_=["facet","outer","vertex","vertex","vertex","endloop","endfacet"],a_=n=>new DataView(n.slice(80,84).buffer).getUint32(0,!0);function d1(n){return n.length>=Ks&&n.length===Ks+a_(n)*gl||!rm(n)&&n.subarray(0,Ks).includes(0)}function f1(n){if(n.length<Ks)throw new Error("is cut short within its 84-byte header");let e=a_(n),t=Ks+e*gl,i=Math.floor((n.length-Ks)/gl),s=`its header says ${e}\
 triangles, but it holds ${i}`;if(i<e)throw new Error(`is cut short, or is not STL: ${s}`);if(i>e&&n.subarray(t).some(r=>r>32))throw new Error(s);return n.slice(0,t).buffer}function p1(n){let e=[],t=-1;if(Ho(n,([s="",...r])=>{let o=(s.toLowerCase()==="end"?s+(r[0]??""):s).toLowerCase(),a=o_[t]??"solid";if(t===0&&o.startsWith("endsolid"))t=-1;else if(t<0?o.startsWith(a):o===a)t=(t+1)%o_.length;else
throw new Error(`expected \u201C${a}\u201D, not ${Dn(s)}`);if(o==="vertex"){if(r.length!==3)throw new Error(`a vertex needs 3 numbers, not ${r.length}`);e.push(...r.map(Wo))}}),t>=0)throw new Error("is cut short: \u201Cendsolid\u201D is missing");let i=new DataView(new ArrayBuffer(Ks+e.length/9*gl));return i.setUint32(80,e.length/9,!0),e.forEach((s,r)=>{i.setFloat32(Ks+Math.floor(r/9)*gl+12+4*(r%9),
s,!0)}),i.buffer}function l_(n){let e=d1(n)?f1(n):p1(Ii(n)),t=new fh().parse(e).getAttribute("position");return[{vertices:t.array,faces:dh(t.count)}]}var Xo=(n,e,t)=>(e[0]-n[0])*(t[1]-n[1])-(e[1]-n[1])*(t[0]-n[0]),ph=({before:n,point:e,after:t})=>Xo(n.point,e,t.point);function m1(n,e){let i=[0,1,2].map(s=>{let r=e.map(a=>[We(n,3*a+(s+1)%3),We(n,3*a+(s+2)%3)]),o=r.slice(2).map((a,l)=>Xo(r[0],r[l+1],a));return{points:r,area:o.reduce((a,l)=>a+l,0)}}).reduce((s,r)=>Math.abs(r.area)>Math.abs(s.area)?r:s);return i.area<0?i.points.map(([s,r])=>[-s,r]):
i.points}function lm(n){let[e,t,i]=[n.before.point,n.point,n.after.point];return Xo(e,t,i)===0&&(t[0]-e[0])*(i[0]-t[0])+(t[1]-e[1])*(i[1]-t[1])<=0}function g1(n,e){if(ph(n)<=0||lm(n.before)||lm(n.after))return!1;let[t,i,s]=[n.before.point,n.point,n.after.point];for(let{point:r}of e)if(![t,i,s].some(([o,a])=>o===r[0]&&a===r[1])&&Xo(t,i,r)>=0&&Xo(i,s,r)>=0&&Xo(s,t,r)>=0)return!1;return!0}function y1(n,e){
let t=n;do{if(lm(t)||g1(t,e))return t;t=t.after}while(t!==n);for(;ph(t)!==0&&t.after!==n;)t=t.after;return t}function c_(n,e){if(e.length===3)return[e];let t=m1(n,e).map((o,a)=>({vertex:We(e,a),point:o}));t.forEach((o,a)=>{o.before=t.at(a-1),o.before.after=o});let i=new Set(t.filter(o=>ph(o)<=0)),s=[],r=t[1];for(let o=t.length;o>=3;o--){o>3&&(r=y1(r,i));let{before:a,after:l}=r;s.push([a.vertex,r.vertex,
l.vertex]),[a.after,l.before]=[l,a],i.delete(r);for(let c of[a,l])ph(c)<=0?i.add(c):i.delete(c);r=l}return s}var um=128<<20,x1=12e6,u_=new Map([["stl",l_],["obj",n_],["ply",r_],["gltf",am],["glb",am]]),cm=n=>/\.([^.]*)$/.exec(n)?.[1]?.toLowerCase()??"",hm=n=>u_.has(cm(n));async function h_(n,e){let[t,i]=[u_.get(cm(n)),e.get(n)];if(cm(n)==="dae")throw new Error("COLLADA is read by the command: hullwire shapes add FILE");if(!t)throw new Error("is not a mesh file: its name must end in .stl, .obj, .ply, .glt\
f or .glb");let s=new TextDecoder().decode(i?.subarray(0,4096));if(!i||i.length<=4096&&s.trim()==="")throw new Error("is empty");if(s.startsWith("version https://git-lfs"))throw new Error("is a Git LFS pointer; run git lfs pull");return t(i,e)}function dm(n,e){let t=n.some(a=>a.faces.some(l=>l.length>=3)),i=a=>t?3*a.faces.length:a.vertices.length/3;if(n.reduce((a,l)=>a+i(l),0)>x1)throw new Error("\
is too large to read in a page; use hullwire shapes add FILE");let[s,r]=[[],[]],o=new Map;for(let a of n){let l=a.vertices.length/3,c=new Ce().makeScale(e,e,e).multiply(a.placement??new Ce),u=d=>{if(!(Number.isInteger(d)&&d>=0&&d<l))throw new Error(`vertex index ${d} is out of range; there are ${l} vertices`);let g=new T().fromArray(a.vertices,3*d).applyMatrix4(c).toArray().map(p=>Math.fround(p)+0);
if(!g.every(Number.isFinite))throw new Error(`vertex ${d} has a coordinate that is not finite`);let x=g.join();return o.has(x)||o.set(x,s.push(...g)/3-1),o.get(x)};for(let d=0;!t&&d<l;d++)u(d);let h=c.determinant()<0;for(let d of a.faces.filter(f=>f.length>=3))for(let f of c_(s,Array.from(d,u)))h&&f.push(...f.splice(1,1)),r.push(...f)}if(s.length===0)throw new Error("holds no geometry");return{vertices:new Float32Array(
s),triangles:new Uint32Array(r)}}var d_="fileschosen";function mh(n,e={}){let t=P("input",{type:"file",multiple:!0,hidden:!0});return t.addEventListener("change",()=>{dispatchEvent(new CustomEvent(d_,{detail:[...t.files??[]]})),t.value=""}),P("span",{},jn(n,"add",{...e,onclick:()=>t.click()}),t)}async function _1(n,e){if(e.filter(i=>hm(i.name)).length>1)throw new Error("came with another mesh file; add one at a time");if(e.reduce(
(i,s)=>i+s.size,0)>um)throw new Error(`is over ${bs(um)}; use hullwire shapes add FILE`);let t=async i=>[i.name,new Uint8Array(await i.arrayBuffer())];return h_(n.name,new Map(await Promise.all(e.map(t))))}async function b1(n,e,t,i,s){let r=ko(t.vertices),o=i==="hull"?{case:"hull",value:{points:r}}:{case:"mesh",value:{vertices:r,triangles:ko(t.triangles)}},a={entries:[{name:e,shape:{kind:o}}],replaceNames:s},
{shapes:l}=await n.call(Jr.method.registerShapes,a,{once:!0});return l[0]?.id??""}function S1(n,e,t,i){let s=dm(t,1),r=s.triangles.length===0,o=r?"hull":"mesh",a=P("input",{value:e.replace(/\.[^.]*$/,""),spellcheck:"false"}),l=P("input",{value:"1",inputmode:"decimal"}),c=P("input",{type:"checkbox"}),u=P("label",{class:"check",hidden:!0},c,"Move the name to this shape"),h=P("p",{class:"fault",role:"\
alert"}),d=P("button",{class:"primary"},"Register"),f=async()=>{let _=Ri("Scale",l.value);if(_===0)throw new Error("Scale must not be 0");let A=_===1?s:dm(t,_);i(await b1(n,a.value,A,o,c.checked)),m.close()},g=_=>{u.hidden&&=!xi(_,"already_exists"),at(h,sn(_).replace(/^entries\[0\]\.(shape\.)?/,"")),d.disabled=!1},x=r?`${Pn(s.vertices.length/3,"point")} and no faces, so it becomes a hull`:Pn(s.triangles.
length/3,"triangle"),p=[["mesh","Its triangles"],["hull","Its convex hull"]],m=ca("Add a shape",()=>{d.disabled=!0,f().catch(g)},rt(_n(e),`: ${x}`),t.map(({warning:_})=>_&&P("p",{class:"fault"},`Warning: ${_}`)),lr("Name",a),!r&&rr("What to register",p,"mesh",_=>o=_),lr("Scale (0.001 turns millimetres into metres)",l),h,u,P("div",{class:"actions"},jn("Cancel",void 0,{onclick:()=>m.close()}),d))}function f_(n,e){
let t=async s=>{let r=s.find(o=>hm(o.name))??s[0];if(!(!r||document.querySelector("dialog")))try{S1(n,r.name,await _1(r,s),e)}catch(o){let a=ca("This file cannot be read",()=>a.close(),P("p",{class:"fault",role:"alert"},_n(r.name),`: ${sn(o)}`),P("div",{class:"actions"},P("button",{},"Close")))}},i=(s,r)=>{s.dataTransfer?.types.includes("Files")&&(s.preventDefault(),document.body.classList.toggle(
"dropping",r))};addEventListener("dragover",s=>i(s,!0)),addEventListener("dragleave",s=>i(s,s.relatedTarget!==null)),addEventListener("drop",s=>{i(s,!1),t([...s.dataTransfer?.files??[]])}),addEventListener(d_,s=>{t(s.detail)})}async function gh({daemon:n,show:e}){for(let t=!0;;t=!1){let[i,...s]=await lh(n);if(i)return[i,...s];t&&e(or("shapes","No shapes yet",P("p",{},"Drop an STL, OBJ, PLY or glTF file on this page, or register one from a terminal:"),ar("hullwire shapes add --name crate --box 0.5,0.5,0.5"),mh("Choose a mesh file",{class:"primary"}))),await ns(2e3,n.signal)}}de.line={worldUnits:{value:1},linewidth:{value:1},resolution:{value:new be},dashOffset:{value:0},dashScale:{value:1},dashSize:{value:1},gapSize:{value:1}};An.line={uniforms:sl.merge([de.common,de.fog,de.line]),vertexShader:`
		#include <common>
		#include <color_pars_vertex>
		#include <fog_pars_vertex>
		#include <logdepthbuf_pars_vertex>
		#include <clipping_planes_pars_vertex>

		uniform float linewidth;
		uniform vec2 resolution;

		attribute vec3 instanceStart;
		attribute vec3 instanceEnd;

		attribute vec3 instanceColorStart;
		attribute vec3 instanceColorEnd;

		#ifdef WORLD_UNITS

			varying vec4 worldPos;
			varying vec3 worldStart;
			varying vec3 worldEnd;

			#ifdef USE_DASH

				varying vec2 vUv;

			#endif

		#else

			varying vec2 vUv;

		#endif

		#ifdef USE_DASH

			uniform float dashScale;
			attribute float instanceDistanceStart;
			attribute float instanceDistanceEnd;
			varying float vLineDistance;

		#endif

		float trimSegmentAlpha( const in vec4 start, const in vec4 end ) {

			// compute the interpolation factor needed to trim the segment so it terminates
			// between the camera plane and the near plane

			// conservative estimate of the near plane
			float a = projectionMatrix[ 2 ][ 2 ]; // 3nd entry in 3th column
			float b = projectionMatrix[ 3 ][ 2 ]; // 3nd entry in 4th column

			// we need different nearEstimate formula for reversed and default depth buffer
			// a is positive with a reversed depth buffer so it can be used for controlling the code flow
			float nearEstimate = ( a > 0.0 ) ? ( - b / ( a + 1.0 ) ) : ( - 0.5 * b / a );

			return ( nearEstimate - start.z ) / ( end.z - start.z );

		}

		void main() {

			#ifdef USE_COLOR

				vColor.xyz = ( position.y < 0.5 ) ? instanceColorStart : instanceColorEnd;

			#endif

			float aspect = resolution.x / resolution.y;

			// camera space
			vec4 start = modelViewMatrix * vec4( instanceStart, 1.0 );
			vec4 end = modelViewMatrix * vec4( instanceEnd, 1.0 );

			#ifdef USE_DASH

				float lineDistanceStart = dashScale * instanceDistanceStart;
				float lineDistanceEnd = dashScale * instanceDistanceEnd;

			#endif

			#ifdef WORLD_UNITS

				worldStart = start.xyz;
				worldEnd = end.xyz;

			#else

				vUv = uv;

			#endif

			// special case for perspective projection, and segments that terminate either in, or behind, the camera plane
			// clearly the gpu firmware has a way of addressing this issue when projecting into ndc space
			// but we need to perform ndc-space calculations in the shader, so we must address this issue directly
			// perhaps there is a more elegant solution -- WestLangley

			bool perspective = ( projectionMatrix[ 2 ][ 3 ] == - 1.0 ); // 4th entry in the 3rd column

			if ( perspective ) {

				if ( start.z < 0.0 && end.z >= 0.0 ) {

					float alpha = trimSegmentAlpha( start, end );
					end.xyz = mix( start.xyz, end.xyz, alpha );

					#ifdef USE_DASH

						lineDistanceEnd = mix( lineDistanceStart, lineDistanceEnd, alpha );

					#endif

				} else if ( end.z < 0.0 && start.z >= 0.0 ) {

					float alpha = trimSegmentAlpha( end, start );
					start.xyz = mix( end.xyz, start.xyz, alpha );

					#ifdef USE_DASH

						lineDistanceStart = mix( lineDistanceEnd, lineDistanceStart, alpha );

					#endif

				}

			}

			#ifdef USE_DASH

				vLineDistance = ( position.y < 0.5 ) ? lineDistanceStart : lineDistanceEnd;
				vUv = uv;

			#endif

			// clip space
			vec4 clipStart = projectionMatrix * start;
			vec4 clipEnd = projectionMatrix * end;

			// ndc space
			vec3 ndcStart = clipStart.xyz / clipStart.w;
			vec3 ndcEnd = clipEnd.xyz / clipEnd.w;

			// direction
			vec2 dir = ndcEnd.xy - ndcStart.xy;

			// account for clip-space aspect ratio
			dir.x *= aspect;
			dir = normalize( dir );

			#ifdef WORLD_UNITS

				vec3 worldDir = normalize( end.xyz - start.xyz );
				vec3 tmpFwd = perspective ? normalize( mix( start.xyz, end.xyz, 0.5 ) ) : vec3( 0.0, 0.0, - 1.0 );
				vec3 worldUp = normalize( cross( worldDir, tmpFwd ) );
				vec3 worldFwd = cross( worldDir, worldUp );
				worldPos = position.y < 0.5 ? start: end;

				// height offset
				float hw = linewidth * 0.5;
				worldPos.xyz += position.x < 0.0 ? hw * worldUp : - hw * worldUp;

				// don't extend the line if we're rendering dashes because we
				// won't be rendering the endcaps
				#ifndef USE_DASH

					// cap extension
					worldPos.xyz += position.y < 0.5 ? - hw * worldDir : hw * worldDir;

					// add width to the box
					worldPos.xyz += worldFwd * hw;

					// endcaps
					if ( position.y > 1.0 || position.y < 0.0 ) {

						worldPos.xyz -= worldFwd * 2.0 * hw;

					}

				#endif

				// project the worldpos
				vec4 clip = projectionMatrix * worldPos;

				// shift the depth of the projected points so the line
				// segments overlap neatly
				vec3 clipPose = ( position.y < 0.5 ) ? ndcStart : ndcEnd;

				// only shift the depth of vertices in front of the camera (#35137)
				if ( clip.w > 0.0 ) clip.z = clipPose.z * clip.w;

			#else

				vec2 offset = vec2( dir.y, - dir.x );
				// undo aspect ratio adjustment
				dir.x /= aspect;
				offset.x /= aspect;

				// sign flip
				if ( position.x < 0.0 ) offset *= - 1.0;

				// endcaps
				if ( position.y < 0.0 ) {

					offset += - dir;

				} else if ( position.y > 1.0 ) {

					offset += dir;

				}

				// adjust for linewidth
				offset *= linewidth;

				// adjust for clip-space to screen-space conversion // maybe resolution should be based on viewport ...
				offset /= resolution.y;

				// select end
				vec4 clip = ( position.y < 0.5 ) ? clipStart : clipEnd;

				// back to clip space
				offset *= clip.w;

				clip.xy += offset;

			#endif

			gl_Position = clip;

			vec4 mvPosition = ( position.y < 0.5 ) ? start : end; // this is an approximation

			#include <logdepthbuf_vertex>
			#include <clipping_planes_vertex>
			#include <fog_vertex>

		}
		`,fragmentShader:`
		uniform vec3 diffuse;
		uniform float opacity;
		uniform float linewidth;

		#ifdef USE_DASH

			uniform float dashOffset;
			uniform float dashSize;
			uniform float gapSize;

		#endif

		varying float vLineDistance;

		#ifdef WORLD_UNITS

			varying vec4 worldPos;
			varying vec3 worldStart;
			varying vec3 worldEnd;

			#ifdef USE_DASH

				varying vec2 vUv;

			#endif

		#else

			varying vec2 vUv;

		#endif

		#include <common>
		#include <color_pars_fragment>
		#include <fog_pars_fragment>
		#include <logdepthbuf_pars_fragment>
		#include <clipping_planes_pars_fragment>

		vec2 closestLineToLine(vec3 p1, vec3 p2, vec3 p3, vec3 p4) {

			float mua;
			float mub;

			vec3 p13 = p1 - p3;
			vec3 p43 = p4 - p3;

			vec3 p21 = p2 - p1;

			float d1343 = dot( p13, p43 );
			float d4321 = dot( p43, p21 );
			float d1321 = dot( p13, p21 );
			float d4343 = dot( p43, p43 );
			float d2121 = dot( p21, p21 );

			float denom = d2121 * d4343 - d4321 * d4321;

			float numer = d1343 * d4321 - d1321 * d4343;

			mua = numer / denom;
			mua = clamp( mua, 0.0, 1.0 );
			mub = ( d1343 + d4321 * ( mua ) ) / d4343;
			mub = clamp( mub, 0.0, 1.0 );

			return vec2( mua, mub );

		}

		void main() {

			float alpha = opacity;
			vec4 diffuseColor = vec4( diffuse, alpha );

			#include <clipping_planes_fragment>

			#ifdef USE_DASH

				if ( vUv.y < - 1.0 || vUv.y > 1.0 ) discard; // discard endcaps

				if ( mod( vLineDistance + dashOffset, dashSize + gapSize ) > dashSize ) discard; // todo - FIX

			#endif

			#ifdef WORLD_UNITS

				float len;

				if ( isOrthographic ) {

					// View rays are parallel to the z axis so the distance reduces to camera-space XY
					vec2 lineDir = worldEnd.xy - worldStart.xy;
					float t = clamp( dot( worldPos.xy - worldStart.xy, lineDir ) / dot( lineDir, lineDir ), 0.0, 1.0 );
					len = length( worldStart.xy + lineDir * t - worldPos.xy );

				} else {

					// Find the closest points on the view ray and the line segment
					vec3 rayEnd = normalize( worldPos.xyz ) * 1e5;
					vec3 lineDir = worldEnd - worldStart;
					vec2 params = closestLineToLine( worldStart, worldEnd, vec3( 0.0, 0.0, 0.0 ), rayEnd );

					vec3 p1 = worldStart + lineDir * params.x;
					vec3 p2 = rayEnd * params.y;
					vec3 delta = p1 - p2;
					len = length( delta );

				}

				float norm = len / linewidth;

				#ifndef USE_DASH

					#ifdef USE_ALPHA_TO_COVERAGE

						float dnorm = fwidth( norm );
						alpha = 1.0 - smoothstep( 0.5 - dnorm, 0.5 + dnorm, norm );

					#else

						if ( norm > 0.5 ) {

							discard;

						}

					#endif

				#endif

			#else

				#ifdef USE_ALPHA_TO_COVERAGE

					// artifacts appear on some hardware if a derivative is taken within a conditional
					float a = vUv.x;
					float b = ( vUv.y > 0.0 ) ? vUv.y - 1.0 : vUv.y + 1.0;
					float len2 = a * a + b * b;
					float dlen = fwidth( len2 );

					if ( abs( vUv.y ) > 1.0 ) {

						alpha = 1.0 - smoothstep( 1.0 - dlen, 1.0 + dlen, len2 );

					}

				#else

					if ( abs( vUv.y ) > 1.0 ) {

						float a = vUv.x;
						float b = ( vUv.y > 0.0 ) ? vUv.y - 1.0 : vUv.y + 1.0;
						float len2 = a * a + b * b;

						if ( len2 > 1.0 ) discard;

					}

				#endif

			#endif

			#include <logdepthbuf_fragment>
			#include <color_fragment>

			gl_FragColor = vec4( diffuseColor.rgb, alpha );

			#include <tonemapping_fragment>
			#include <colorspace_fragment>
			#include <fog_fragment>
			#include <premultiplied_alpha_fragment>

		}
		`};var Yo=class extends ii{constructor(e){super({type:"LineMaterial",uniforms:sl.clone(An.line.uniforms),vertexShader:An.line.vertexShader,fragmentShader:An.line.fragmentShader,clipping:!0}),this.isLineMaterial=!0,this.setValues(e)}get color(){return this.uniforms.diffuse.value}set color(e){this.uniforms.diffuse.value=e}get worldUnits(){return"WORLD_UNITS"in this.defines}set worldUnits(e){e===!0!==
this.worldUnits&&(this.needsUpdate=!0),e===!0?this.defines.WORLD_UNITS="":delete this.defines.WORLD_UNITS}get linewidth(){return this.uniforms.linewidth.value}set linewidth(e){this.uniforms.linewidth&&(this.uniforms.linewidth.value=e)}get dashed(){return"USE_DASH"in this.defines}set dashed(e){e===!0!==this.dashed&&(this.needsUpdate=!0),e===!0?this.defines.USE_DASH="":delete this.defines.USE_DASH}get dashScale(){
return this.uniforms.dashScale.value}set dashScale(e){this.uniforms.dashScale.value=e}get dashSize(){return this.uniforms.dashSize.value}set dashSize(e){this.uniforms.dashSize.value=e}get dashOffset(){return this.uniforms.dashOffset.value}set dashOffset(e){this.uniforms.dashOffset.value=e}get gapSize(){return this.uniforms.gapSize.value}set gapSize(e){this.uniforms.gapSize.value=e}get opacity(){return this.
uniforms.opacity.value}set opacity(e){this.uniforms&&(this.uniforms.opacity.value=e)}get resolution(){return this.uniforms.resolution.value}set resolution(e){this.uniforms.resolution.value.copy(e)}get alphaToCoverage(){return"USE_ALPHA_TO_COVERAGE"in this.defines}set alphaToCoverage(e){this.defines&&(e===!0!==this.alphaToCoverage&&(this.needsUpdate=!0),e===!0?this.defines.USE_ALPHA_TO_COVERAGE="":
delete this.defines.USE_ALPHA_TO_COVERAGE)}};var p_=new dt,yh=new T,Zo=class extends za{constructor(){super(),this.isLineSegmentsGeometry=!0,this.type="LineSegmentsGeometry";let e=[-1,2,0,1,2,0,-1,1,0,1,1,0,-1,0,0,1,0,0,-1,-1,0,1,-1,0],t=[-1,2,1,2,-1,1,1,1,-1,-1,1,-1,-1,-2,1,-2],i=[0,2,1,2,3,1,2,4,3,4,5,3,4,6,5,6,7,5];this.setIndex(i),this.setAttribute("position",new He(e,3)),this.setAttribute("uv",new He(t,2))}applyMatrix4(e){let t=this.attributes.
instanceStart,i=this.attributes.instanceEnd;return t!==void 0&&(t.applyMatrix4(e),i.applyMatrix4(e),t.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this}setPositions(e){let t;e instanceof Float32Array?t=e:Array.isArray(e)&&(t=new Float32Array(e));let i=this.attributes.instanceStart;if(i!==void 0&&i.count===t.length/6)i.data.
array=t,i.data.needsUpdate=!0;else{let s=new Bs(t,6,1);this.setAttribute("instanceStart",new In(s,3,0)),this.setAttribute("instanceEnd",new In(s,3,3))}return this.instanceCount=this.attributes.instanceStart.count,this.computeBoundingBox(),this.computeBoundingSphere(),this}setColors(e){let t;e instanceof Float32Array?t=e:Array.isArray(e)&&(t=new Float32Array(e));let i=this.attributes.instanceColorStart;
if(i!==void 0&&i.count===t.length/6)i.data.array=t,i.data.needsUpdate=!0;else{let s=new Bs(t,6,1);this.setAttribute("instanceColorStart",new In(s,3,0)),this.setAttribute("instanceColorEnd",new In(s,3,3))}return this}fromWireframeGeometry(e){return this.setPositions(e.attributes.position.array),this}fromEdgesGeometry(e){return this.setPositions(e.attributes.position.array),this}fromMesh(e){return this.
fromWireframeGeometry(new La(e.geometry)),this}fromLineSegments(e){let t=e.geometry;return this.setPositions(t.attributes.position.array),this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new dt);let e=this.attributes.instanceStart,t=this.attributes.instanceEnd;e!==void 0&&t!==void 0&&(this.boundingBox.setFromBufferAttribute(e),p_.setFromBufferAttribute(t),this.boundingBox.union(
p_))}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Nt),this.boundingBox===null&&this.computeBoundingBox();let e=this.attributes.instanceStart,t=this.attributes.instanceEnd;if(e!==void 0&&t!==void 0){let i=this.boundingSphere.center;this.boundingBox.getCenter(i);let s=0;for(let r=0,o=e.count;r<o;r++)yh.fromBufferAttribute(e,r),s=Math.max(s,i.distanceToSquared(yh)),yh.
fromBufferAttribute(t,r),s=Math.max(s,i.distanceToSquared(yh));this.boundingSphere.radius=Math.sqrt(s),isNaN(this.boundingSphere.radius)&&console.error("THREE.LineSegmentsGeometry.computeBoundingSphere(): Computed radius is NaN. The instanced position data is likely to have NaN values.",this)}}toJSON(){}};var fm=new je,m_=new T,g_=new T,on=new je,an=new je,qi=new je,pm=new T,mm=new Ce,ln=new Wa,y_=new T,xh=new dt,_h=new Nt,ji=new je,Qi,Ur;function x_(n,e,t){return ji.set(0,0,-e,1).applyMatrix4(n.projectionMatrix),ji.multiplyScalar(1/ji.w),ji.x=Ur/t.width,ji.y=Ur/t.height,ji.applyMatrix4(n.projectionMatrixInverse),ji.multiplyScalar(1/ji.w),Math.abs(Math.max(ji.x,ji.y))}function v1(n,e){let t=n.matrixWorld,
i=n.geometry,s=i.attributes.instanceStart,r=i.attributes.instanceEnd,o=Math.min(i.instanceCount,s.count);for(let a=0,l=o;a<l;a++){ln.start.fromBufferAttribute(s,a),ln.end.fromBufferAttribute(r,a),ln.applyMatrix4(t);let c=new T,u=new T;Qi.distanceSqToSegment(ln.start,ln.end,u,c),u.distanceTo(c)<Ur*.5&&e.push({point:u,pointOnLine:c,distance:Qi.origin.distanceTo(u),object:n,face:null,faceIndex:a,uv:null,
uv1:null})}}function M1(n,e,t){let i=e.projectionMatrix,r=n.material.resolution,o=n.matrixWorld,a=n.geometry,l=a.attributes.instanceStart,c=a.attributes.instanceEnd,u=Math.min(a.instanceCount,l.count),h=-e.near;Qi.at(1,qi),qi.w=1,qi.applyMatrix4(e.matrixWorldInverse),qi.applyMatrix4(i),qi.multiplyScalar(1/qi.w),qi.x*=r.x/2,qi.y*=r.y/2,qi.z=0,pm.copy(qi),mm.multiplyMatrices(e.matrixWorldInverse,o);
for(let d=0,f=u;d<f;d++){if(on.fromBufferAttribute(l,d),an.fromBufferAttribute(c,d),on.w=1,an.w=1,on.applyMatrix4(mm),an.applyMatrix4(mm),on.z>h&&an.z>h)continue;if(on.z>h){let A=on.z-an.z,S=(on.z-h)/A;on.lerp(an,S)}else if(an.z>h){let A=an.z-on.z,S=(an.z-h)/A;an.lerp(on,S)}on.applyMatrix4(i),an.applyMatrix4(i),on.multiplyScalar(1/on.w),an.multiplyScalar(1/an.w),on.x*=r.x/2,on.y*=r.y/2,an.x*=r.x/2,
an.y*=r.y/2,ln.start.copy(on),ln.start.z=0,ln.end.copy(an),ln.end.z=0;let x=ln.closestPointToPointParameter(pm,!0);ln.at(x,y_);let p=Ti.lerp(on.z,an.z,x),m=p>=-1&&p<=1,_=pm.distanceTo(y_)<Ur*.5;if(m&&_){ln.start.fromBufferAttribute(l,d),ln.end.fromBufferAttribute(c,d),ln.start.applyMatrix4(o),ln.end.applyMatrix4(o);let A=new T,S=new T;Qi.distanceSqToSegment(ln.start,ln.end,S,A),t.push({point:S,pointOnLine:A,
distance:Qi.origin.distanceTo(S),object:n,face:null,faceIndex:d,uv:null,uv1:null})}}}var yl=class extends ae{constructor(e=new Zo,t=new Yo({color:Math.random()*16777215})){super(e,t),this.isLineSegments2=!0,this.type="LineSegments2"}computeLineDistances(){let e=this.geometry,t=e.attributes.instanceStart,i=e.attributes.instanceEnd,s=new Float32Array(2*t.count);for(let o=0,a=0,l=t.count;o<l;o++,a+=2)
m_.fromBufferAttribute(t,o),g_.fromBufferAttribute(i,o),s[a]=a===0?0:s[a-1],s[a+1]=s[a]+m_.distanceTo(g_);let r=e.attributes.instanceDistanceStart;if(r!==void 0&&r.count===t.count)r.data.array=s,r.data.needsUpdate=!0;else{let o=new Bs(s,2,1);e.setAttribute("instanceDistanceStart",new In(o,1,0)),e.setAttribute("instanceDistanceEnd",new In(o,1,1))}return this}raycast(e,t){let i=this.material.worldUnits,
s=e.camera;if(s===null&&!i&&console.error('LineSegments2: "Raycaster.camera" needs to be set in order to raycast against LineSegments2 while worldUnits is set to false.'),i===!1&&(this.material.resolution.x===0||this.material.resolution.y===0))return;let r=e.params.Line2!==void 0&&e.params.Line2.threshold||0;Qi=e.ray;let o=this.matrixWorld,a=this.geometry,l=this.material;Ur=l.linewidth+r,a.boundingSphere===
null&&a.computeBoundingSphere(),_h.copy(a.boundingSphere).applyMatrix4(o);let c;if(i)c=Ur*.5;else{let h=Math.max(s.near,_h.distanceToPoint(Qi.origin));c=x_(s,h,l.resolution)}if(_h.radius+=c,Qi.intersectsSphere(_h)===!1)return;a.boundingBox===null&&a.computeBoundingBox(),xh.copy(a.boundingBox).applyMatrix4(o);let u;if(i)u=Ur*.5;else{let h=Math.max(s.near,xh.distanceToPoint(Qi.origin));u=x_(s,h,l.resolution)}
xh.expandByScalar(u),Qi.intersectsBox(xh)!==!1&&(i?v1(this,t):M1(this,s,t))}onBeforeRender(e){let t=this.material.uniforms;t&&t.resolution&&(e.getViewport(fm),this.material.uniforms.resolution.value.set(fm.z,fm.w))}};function Wn(n){n.removeFromParent(),n.traverse(e=>{let{geometry:t,material:i}=e;t instanceof it&&t.dispose(),i instanceof rn&&i.dispose(),e instanceof ki&&e.dispose()})}function bh(n,e,t=1){return new Da({color:e,flatShading:!n.surface.hasAttribute("normal"),side:gn,transparent:t<1,depthWrite:t===1,opacity:t,polygonOffset:!0,polygonOffsetFactor:1,polygonOffsetUnits:1})}var $i=class extends Ot{skin;outline;constructor(e,t,i,s){
super(),this.skin=new ae(e.surface,bh(e,t,i));let r=e.lines.length>6*400?.7:1.5;this.outline=new yl(new Zo().setPositions(e.lines),new Yo({color:new Te(s??t),linewidth:r})),this.add(this.skin,this.outline),i<1&&this.#e(e)}#e(e){let t=new ae(e.surface,bh(e,"white"));t.material.colorWrite=!1,t.renderOrder=-1;let i=new yl(this.outline.geometry,this.outline.material.clone());Object.assign(i.material,{
transparent:!0,opacity:.4,depthTest:!1}),Object.assign(this.skin.material,{depthTest:!1,forceSinglePass:!0}),this.outline.material.transparent=!0,this.outline.renderOrder=1,this.add(t,i)}};var __={type:"change"},ym={type:"start"},S_={type:"end"},Sh=new Vi,b_=new Vn,E1=Math.cos(70*Ti.DEG2RAD),Kt=new T,Un=2*Math.PI,lt={NONE:-1,ROTATE:0,DOLLY:1,PAN:2,TOUCH_ROTATE:3,TOUCH_PAN:4,TOUCH_DOLLY_PAN:5,TOUCH_DOLLY_ROTATE:6},gm=1e-6,vh=class extends Ir{constructor(e,t=null){super(e,t),this.state=lt.NONE,this.target=new T,this.cursor=new T,this.minDistance=0,this.maxDistance=1/0,this.minZoom=0,this.
maxZoom=1/0,this.minTargetRadius=0,this.maxTargetRadius=1/0,this.minPolarAngle=0,this.maxPolarAngle=Math.PI,this.minAzimuthAngle=-1/0,this.maxAzimuthAngle=1/0,this.enableDamping=!1,this.dampingFactor=.05,this.enableZoom=!0,this.zoomSpeed=1,this.enableRotate=!0,this.rotateSpeed=1,this.keyRotateSpeed=1,this.enablePan=!0,this.panSpeed=1,this.screenSpacePanning=!0,this.keyPanSpeed=7,this.zoomToCursor=
!1,this.autoRotate=!1,this.autoRotateSpeed=2,this.keys={LEFT:"ArrowLeft",UP:"ArrowUp",RIGHT:"ArrowRight",BOTTOM:"ArrowDown"},this.mouseButtons={LEFT:Gs.ROTATE,MIDDLE:Gs.DOLLY,RIGHT:Gs.PAN},this.touches={ONE:Vs.ROTATE,TWO:Vs.DOLLY_PAN},this.target0=this.target.clone(),this.position0=this.object.position.clone(),this.zoom0=this.object.zoom,this._cursorStyle="",this._domElementKeyEvents=null,this._lastPosition=
new T,this._lastQuaternion=new Ze,this._lastTargetPosition=new T,this._quat=new Ze().setFromUnitVectors(e.up,new T(0,1,0)),this._quatInverse=this._quat.clone().invert(),this._spherical=new Co,this._sphericalDelta=new Co,this._scale=1,this._panOffset=new T,this._rotateStart=new be,this._rotateEnd=new be,this._rotateDelta=new be,this._panStart=new be,this._panEnd=new be,this._panDelta=new be,this._dollyStart=
new be,this._dollyEnd=new be,this._dollyDelta=new be,this._dollyDirection=new T,this._mouse=new be,this._performCursorZoom=!1,this._pointers=[],this._pointerPositions={},this._controlActive=!1,this._onPointerMove=w1.bind(this),this._onPointerDown=A1.bind(this),this._onPointerUp=T1.bind(this),this._onContextMenu=D1.bind(this),this._onMouseWheel=C1.bind(this),this._onKeyDown=N1.bind(this),this._onTouchStart=
P1.bind(this),this._onTouchMove=L1.bind(this),this._onMouseDown=R1.bind(this),this._onMouseMove=I1.bind(this),this._interceptControlDown=U1.bind(this),this._interceptControlUp=F1.bind(this),this.domElement!==null&&this.connect(this.domElement),this.update()}set cursorStyle(e){this._cursorStyle=e,e==="grab"?this.domElement.style.cursor="grab":this.domElement.style.cursor=""}get cursorStyle(){return this.
_cursorStyle}connect(e){super.connect(e),this.domElement.addEventListener("pointerdown",this._onPointerDown),this.domElement.addEventListener("pointercancel",this._onPointerUp),this.domElement.addEventListener("contextmenu",this._onContextMenu),this.domElement.addEventListener("wheel",this._onMouseWheel,{passive:!1}),this.domElement.ownerDocument.addEventListener("keydown",this._interceptControlDown,
{passive:!0,capture:!0}),this.domElement.style.touchAction="none"}disconnect(){this.state=lt.NONE,this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.domElement.removeEventListener("pointercancel",this._onPointerUp),
this.domElement.removeEventListener("wheel",this._onMouseWheel),this.domElement.removeEventListener("contextmenu",this._onContextMenu),this.stopListenToKeyEvents(),this.domElement.ownerDocument.removeEventListener("keydown",this._interceptControlDown,{capture:!0}),this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{capture:!0}),this._controlActive=!1,this._pointers.
length=0,this._pointerPositions={},this.domElement.style.touchAction="",this._cursorStyle==="grab"&&(this.domElement.style.cursor="")}dispose(){this.disconnect()}getPolarAngle(){return this._spherical.phi}getAzimuthalAngle(){return this._spherical.theta}getDistance(){return this.object.position.distanceTo(this.target)}listenToKeyEvents(e){e.addEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=
e}stopListenToKeyEvents(){this._domElementKeyEvents!==null&&(this._domElementKeyEvents.removeEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=null)}saveState(){this.target0.copy(this.target),this.position0.copy(this.object.position),this.zoom0=this.object.zoom}reset(){this.target.copy(this.target0),this.object.position.copy(this.position0),this.object.zoom=this.zoom0,this._sphericalDelta.
set(0,0,0),this._panOffset.set(0,0,0),this.object.updateProjectionMatrix(),this.dispatchEvent(__),this.update(),this.state=lt.NONE}pan(e,t){this._pan(e,t),this.update()}dollyIn(e){this._dollyIn(e),this.update()}dollyOut(e){this._dollyOut(e),this.update()}rotateLeft(e){this._rotateLeft(e),this.update()}rotateUp(e){this._rotateUp(e),this.update()}update(e=null){let t=this.object.position;Kt.copy(t).
sub(this.target),Kt.applyQuaternion(this._quat),this._spherical.setFromVector3(Kt),this.autoRotate&&this.state===lt.NONE&&this._rotateLeft(this._getAutoRotationAngle(e)),this.enableDamping?(this._spherical.theta+=this._sphericalDelta.theta*this.dampingFactor,this._spherical.phi+=this._sphericalDelta.phi*this.dampingFactor):(this._spherical.theta+=this._sphericalDelta.theta,this._spherical.phi+=this.
_sphericalDelta.phi);let i=this.minAzimuthAngle,s=this.maxAzimuthAngle;isFinite(i)&&isFinite(s)&&(i<-Math.PI?i+=Un:i>Math.PI&&(i-=Un),s<-Math.PI?s+=Un:s>Math.PI&&(s-=Un),i<=s?this._spherical.theta=Math.max(i,Math.min(s,this._spherical.theta)):this._spherical.theta=this._spherical.theta>(i+s)/2?Math.max(i,this._spherical.theta):Math.min(s,this._spherical.theta)),this._spherical.phi=Math.max(this.minPolarAngle,
Math.min(this.maxPolarAngle,this._spherical.phi)),this._spherical.makeSafe(),this.enableDamping===!0?this.target.addScaledVector(this._panOffset,this.dampingFactor):this.target.add(this._panOffset),this.target.sub(this.cursor),this.target.clampLength(this.minTargetRadius,this.maxTargetRadius),this.target.add(this.cursor);let r=!1;if(this.zoomToCursor&&this._performCursorZoom||this.object.isOrthographicCamera)
this._spherical.radius=this._clampDistance(this._spherical.radius);else{let o=this._spherical.radius;this._spherical.radius=this._clampDistance(this._spherical.radius*this._scale),r=o!=this._spherical.radius}if(Kt.setFromSpherical(this._spherical),Kt.applyQuaternion(this._quatInverse),t.copy(this.target).add(Kt),this.object.lookAt(this.target),this.enableDamping===!0?(this._sphericalDelta.theta*=1-
this.dampingFactor,this._sphericalDelta.phi*=1-this.dampingFactor,this._panOffset.multiplyScalar(1-this.dampingFactor)):(this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0)),this.zoomToCursor&&this._performCursorZoom){let o=null;if(this.object.isPerspectiveCamera){let a=Kt.length();o=this._clampDistance(a*this._scale);let l=a-o;this.object.position.addScaledVector(this._dollyDirection,l),this.
object.updateMatrixWorld(),r=!!l}else if(this.object.isOrthographicCamera){let a=new T(this._mouse.x,this._mouse.y,0);a.unproject(this.object);let l=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),this.object.updateProjectionMatrix(),r=l!==this.object.zoom;let c=new T(this._mouse.x,this._mouse.y,0);c.unproject(this.object),this.object.position.
sub(c).add(a),this.object.updateMatrixWorld(),o=Kt.length()}else console.warn("WARNING: OrbitControls.js encountered an unknown camera type - zoom to cursor disabled."),this.zoomToCursor=!1;o!==null&&(this.screenSpacePanning?this.target.set(0,0,-1).transformDirection(this.object.matrix).multiplyScalar(o).add(this.object.position):(Sh.origin.copy(this.object.position),Sh.direction.set(0,0,-1).transformDirection(
this.object.matrix),Math.abs(this.object.up.dot(Sh.direction))<E1?this.object.lookAt(this.target):(b_.setFromNormalAndCoplanarPoint(this.object.up,this.target),Sh.intersectPlane(b_,this.target))))}else if(this.object.isOrthographicCamera){let o=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),o!==this.object.zoom&&(this.object.updateProjectionMatrix(),
r=!0)}return this._scale=1,this._performCursorZoom=!1,r||this._lastPosition.distanceToSquared(this.object.position)>gm||8*(1-this._lastQuaternion.dot(this.object.quaternion))>gm||this._lastTargetPosition.distanceToSquared(this.target)>gm?(this.dispatchEvent(__),this._lastPosition.copy(this.object.position),this._lastQuaternion.copy(this.object.quaternion),this._lastTargetPosition.copy(this.target),
!0):!1}_getAutoRotationAngle(e){return e!==null?Un/60*this.autoRotateSpeed*e:Un/60/60*this.autoRotateSpeed}_getZoomScale(e){let t=Math.abs(e*.01);return Math.pow(.95,this.zoomSpeed*t)}_rotateLeft(e){this._sphericalDelta.theta-=e}_rotateUp(e){this._sphericalDelta.phi-=e}_panLeft(e,t){Kt.setFromMatrixColumn(t,0),Kt.multiplyScalar(-e),this._panOffset.add(Kt)}_panUp(e,t){this.screenSpacePanning===!0?Kt.
setFromMatrixColumn(t,1):(Kt.setFromMatrixColumn(t,0),Kt.crossVectors(this.object.up,Kt)),Kt.multiplyScalar(e),this._panOffset.add(Kt)}_pan(e,t){let i=this.domElement;if(this.object.isPerspectiveCamera){let s=this.object.position;Kt.copy(s).sub(this.target);let r=Kt.length();r*=Math.tan(this.object.fov/2*Math.PI/180),this._panLeft(2*e*r/i.clientHeight,this.object.matrix),this._panUp(2*t*r/i.clientHeight,
this.object.matrix)}else this.object.isOrthographicCamera?(this._panLeft(e*(this.object.right-this.object.left)/this.object.zoom/i.clientWidth,this.object.matrix),this._panUp(t*(this.object.top-this.object.bottom)/this.object.zoom/i.clientHeight,this.object.matrix)):(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - pan disabled."),this.enablePan=!1)}_dollyOut(e){this.object.
isPerspectiveCamera||this.object.isOrthographicCamera?this._scale/=e:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_dollyIn(e){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale*=e:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=
!1)}_updateZoomParameters(e,t){if(!this.zoomToCursor)return;this._performCursorZoom=!0;let i=this.domElement.getBoundingClientRect(),s=e-i.left,r=t-i.top,o=i.width,a=i.height;this._mouse.x=s/o*2-1,this._mouse.y=-(r/a)*2+1,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()}_clampDistance(e){return Math.max(this.minDistance,Math.min(this.
maxDistance,e))}_handleMouseDownRotate(e){this._rotateStart.set(e.clientX,e.clientY)}_handleMouseDownDolly(e){this._updateZoomParameters(e.clientX,e.clientY),this._dollyStart.set(e.clientX,e.clientY)}_handleMouseDownPan(e){this._panStart.set(e.clientX,e.clientY)}_handleMouseMoveRotate(e){this._rotateEnd.set(e.clientX,e.clientY),this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(
this.rotateSpeed);let t=this.domElement;this._rotateLeft(Un*this._rotateDelta.x/t.clientHeight),this._rotateUp(Un*this._rotateDelta.y/t.clientHeight),this._rotateStart.copy(this._rotateEnd),this.update()}_handleMouseMoveDolly(e){this._dollyEnd.set(e.clientX,e.clientY),this._dollyDelta.subVectors(this._dollyEnd,this._dollyStart),this._dollyDelta.y>0?this._dollyOut(this._getZoomScale(this._dollyDelta.
y)):this._dollyDelta.y<0&&this._dollyIn(this._getZoomScale(this._dollyDelta.y)),this._dollyStart.copy(this._dollyEnd),this.zoomToCursor&&(this._performCursorZoom=!0,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()),this.update()}_handleMouseMovePan(e){this._panEnd.set(e.clientX,e.clientY),this._panDelta.subVectors(this._panEnd,this.
_panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd),this.update()}_handleMouseWheel(e){this._updateZoomParameters(e.clientX,e.clientY),e.deltaY<0?this._dollyIn(this._getZoomScale(e.deltaY)):e.deltaY>0&&this._dollyOut(this._getZoomScale(e.deltaY)),this.update()}_handleKeyDown(e){let t=!1;switch(e.code){case this.keys.UP:e.ctrlKey||
e.metaKey||e.shiftKey?this.enableRotate&&this._rotateUp(Un*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,this.keyPanSpeed),t=!0;break;case this.keys.BOTTOM:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateUp(-Un*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,-this.keyPanSpeed),t=!0;break;case this.keys.LEFT:e.ctrlKey||e.
metaKey||e.shiftKey?this.enableRotate&&this._rotateLeft(Un*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(this.keyPanSpeed,0),t=!0;break;case this.keys.RIGHT:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateLeft(-Un*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(-this.keyPanSpeed,0),t=!0;break}t&&(e.preventDefault(),this.update())}_handleTouchStartRotate(e){
if(this._pointers.length===1)this._rotateStart.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),i=.5*(e.pageX+t.x),s=.5*(e.pageY+t.y);this._rotateStart.set(i,s)}}_handleTouchStartPan(e){if(this._pointers.length===1)this._panStart.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),i=.5*(e.pageX+t.x),s=.5*(e.pageY+t.y);this._panStart.set(i,s)}}_handleTouchStartDolly(e){
let t=this._getSecondPointerPosition(e),i=e.pageX-t.x,s=e.pageY-t.y,r=Math.sqrt(i*i+s*s);this._dollyStart.set(0,r)}_handleTouchStartDollyPan(e){this.enableZoom&&this._handleTouchStartDolly(e),this.enablePan&&this._handleTouchStartPan(e)}_handleTouchStartDollyRotate(e){this.enableZoom&&this._handleTouchStartDolly(e),this.enableRotate&&this._handleTouchStartRotate(e)}_handleTouchMoveRotate(e){if(this.
_pointers.length==1)this._rotateEnd.set(e.pageX,e.pageY);else{let i=this._getSecondPointerPosition(e),s=.5*(e.pageX+i.x),r=.5*(e.pageY+i.y);this._rotateEnd.set(s,r)}this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let t=this.domElement;this._rotateLeft(Un*this._rotateDelta.x/t.clientHeight),this._rotateUp(Un*this._rotateDelta.y/t.clientHeight),this._rotateStart.
copy(this._rotateEnd)}_handleTouchMovePan(e){if(this._pointers.length===1)this._panEnd.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),i=.5*(e.pageX+t.x),s=.5*(e.pageY+t.y);this._panEnd.set(i,s)}this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd)}_handleTouchMoveDolly(e){
let t=this._getSecondPointerPosition(e),i=e.pageX-t.x,s=e.pageY-t.y,r=Math.sqrt(i*i+s*s);this._dollyEnd.set(0,r),this._dollyDelta.set(0,Math.pow(this._dollyEnd.y/this._dollyStart.y,this.zoomSpeed)),this._dollyOut(this._dollyDelta.y),this._dollyStart.copy(this._dollyEnd);let o=(e.pageX+t.x)*.5,a=(e.pageY+t.y)*.5;this._updateZoomParameters(o,a)}_handleTouchMoveDollyPan(e){this.enableZoom&&this._handleTouchMoveDolly(
e),this.enablePan&&this._handleTouchMovePan(e)}_handleTouchMoveDollyRotate(e){this.enableZoom&&this._handleTouchMoveDolly(e),this.enableRotate&&this._handleTouchMoveRotate(e)}_addPointer(e){this._pointers.push(e.pointerId)}_removePointer(e){delete this._pointerPositions[e.pointerId];for(let t=0;t<this._pointers.length;t++)if(this._pointers[t]==e.pointerId){this._pointers.splice(t,1);return}}_isTrackingPointer(e){
for(let t=0;t<this._pointers.length;t++)if(this._pointers[t]==e.pointerId)return!0;return!1}_trackPointer(e){let t=this._pointerPositions[e.pointerId];t===void 0&&(t=new be,this._pointerPositions[e.pointerId]=t),t.set(e.pageX,e.pageY)}_getSecondPointerPosition(e){let t=e.pointerId===this._pointers[0]?this._pointers[1]:this._pointers[0];return this._pointerPositions[t]}_customWheelEvent(e){let t=e.
deltaMode,i={clientX:e.clientX,clientY:e.clientY,deltaY:e.deltaY};switch(t){case 1:i.deltaY*=16;break;case 2:i.deltaY*=100;break}return e.ctrlKey&&!this._controlActive&&(i.deltaY*=10),i}};function A1(n){this.enabled!==!1&&(this._pointers.length===0&&(this.domElement.setPointerCapture(n.pointerId),this.domElement.ownerDocument.addEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.
addEventListener("pointerup",this._onPointerUp)),!this._isTrackingPointer(n)&&(this._addPointer(n),n.pointerType==="touch"?this._onTouchStart(n):this._onMouseDown(n),this._cursorStyle==="grab"&&(this.domElement.style.cursor="grabbing")))}function w1(n){this.enabled!==!1&&(n.pointerType==="touch"?this._onTouchMove(n):this._onMouseMove(n))}function T1(n){switch(this._removePointer(n),this._pointers.
length){case 0:this.domElement.releasePointerCapture(n.pointerId),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.dispatchEvent(S_),this.state=lt.NONE,this._cursorStyle==="grab"&&(this.domElement.style.cursor="grab");break;case 1:let e=this._pointers[0],t=this._pointerPositions[e];
this._onTouchStart({pointerId:e,pageX:t.x,pageY:t.y});break}}function R1(n){let e;switch(n.button){case 0:e=this.mouseButtons.LEFT;break;case 1:e=this.mouseButtons.MIDDLE;break;case 2:e=this.mouseButtons.RIGHT;break;default:e=-1}switch(e){case Gs.DOLLY:if(this.enableZoom===!1)return;this._handleMouseDownDolly(n),this.state=lt.DOLLY;break;case Gs.ROTATE:if(n.ctrlKey||n.metaKey||n.shiftKey){if(this.
enablePan===!1)return;this._handleMouseDownPan(n),this.state=lt.PAN}else{if(this.enableRotate===!1)return;this._handleMouseDownRotate(n),this.state=lt.ROTATE}break;case Gs.PAN:if(n.ctrlKey||n.metaKey||n.shiftKey){if(this.enableRotate===!1)return;this._handleMouseDownRotate(n),this.state=lt.ROTATE}else{if(this.enablePan===!1)return;this._handleMouseDownPan(n),this.state=lt.PAN}break;default:this.state=
lt.NONE}this.state!==lt.NONE&&this.dispatchEvent(ym)}function I1(n){switch(this.state){case lt.ROTATE:if(this.enableRotate===!1)return;this._handleMouseMoveRotate(n);break;case lt.DOLLY:if(this.enableZoom===!1)return;this._handleMouseMoveDolly(n);break;case lt.PAN:if(this.enablePan===!1)return;this._handleMouseMovePan(n);break}}function C1(n){this.enabled===!1||this.enableZoom===!1||this.state!==lt.
NONE||(n.preventDefault(),this.dispatchEvent(ym),this._handleMouseWheel(this._customWheelEvent(n)),this.dispatchEvent(S_))}function N1(n){this.enabled!==!1&&this._handleKeyDown(n)}function P1(n){switch(this._trackPointer(n),this._pointers.length){case 1:switch(this.touches.ONE){case Vs.ROTATE:if(this.enableRotate===!1){this.state=lt.NONE;break}this._handleTouchStartRotate(n),this.state=lt.TOUCH_ROTATE;
break;case Vs.PAN:if(this.enablePan===!1){this.state=lt.NONE;break}this._handleTouchStartPan(n),this.state=lt.TOUCH_PAN;break;default:this.state=lt.NONE}break;case 2:switch(this.touches.TWO){case Vs.DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchStartDollyPan(n),this.state=lt.TOUCH_DOLLY_PAN;break;case Vs.DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)
return;this._handleTouchStartDollyRotate(n),this.state=lt.TOUCH_DOLLY_ROTATE;break;default:this.state=lt.NONE}break;default:this.state=lt.NONE}this.state!==lt.NONE&&this.dispatchEvent(ym)}function L1(n){switch(this._trackPointer(n),this.state){case lt.TOUCH_ROTATE:if(this.enableRotate===!1)return;this._handleTouchMoveRotate(n),this.update();break;case lt.TOUCH_PAN:if(this.enablePan===!1)return;this.
_handleTouchMovePan(n),this.update();break;case lt.TOUCH_DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchMoveDollyPan(n),this.update();break;case lt.TOUCH_DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchMoveDollyRotate(n),this.update();break;default:this.state=lt.NONE}}function D1(n){this.enabled!==!1&&n.preventDefault()}function U1(n){
n.key==="Control"&&(this._controlActive=!0,this.domElement.ownerDocument.addEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}function F1(n){n.key==="Control"&&(this._controlActive=!1,this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}function v_(n,e,t,i){let s=e/4,r=10**Math.floor(Math.log10(s)),o=r*(s/r<2?1:s/r<5?2:5),a=Math.ceil(2.6*e/o),{r:l,g:c,b:u}=new Te(i),[h,d]=[[],[]],f=(m,_)=>{h.push(m*o,t==="y"?0:_*o,t==="y"?_*o:0),d.push(l,c,u,Math.max(0,1-Math.hypot(m,_)/a)**1.2)};for(let m=-a;m<=a;m++)for(let _=-a;_<a;_++){for(let A of[_,_+1])f(m,A);for(let A of[_,_+1])f(A,m)}let g=new it().setAttribute("position",new He(h,3)).setAttribute(
"color",new He(d,4)),x=new ni({vertexColors:!0,transparent:!0,depthWrite:!1}),p=new br(g,x);return n.getCenter(p.position).divideScalar(o).round().multiplyScalar(o),p.position[t]=n.min[t]-e/500,p.renderOrder=-1,{floor:p,step:o}}function M_(n,e){let{context:t,palette:i}=n,s=new be(42,n.size.y-44);["x","y","z"].forEach((r,o)=>{let a=new T().setComponent(o,1),{x:l,y:c}=a.transformDirection(n.camera.matrixWorldInverse),
u=h=>new be(l,-c).multiplyScalar(h).add(s);n.flatLine(s,u(19),r),t.fillStyle=i[r],t.fillText(r.toUpperCase(),u(28).x,u(28).y)}),e!==void 0&&(Object.assign(t,{fillStyle:i.muted,textAlign:"right"}),t.fillText(`Grid ${Oe(e)}`,n.size.x-14,n.size.y-18),t.textAlign="center")}var O1=["text","muted","stage","panel","grid","a","b","contact","axis","static","kinematic","dynamic","trigger","occupied","touching","near","asleep","joint","edge","x","y","z"];function E_(){let n=getComputedStyle(document.documentElement),e=O1.map(t=>[t,n.getPropertyValue(`--${t}`).trim()]);return Object.fromEntries(e)}var B1="600 11px Inter, system-ui, sans-serif",Mh=class{constructor(e,t,i,s){this.context=e;this.camera=t;this.size=i;this.palette=s;Object.assign(e,{lineCap:"round",lineJoin:"round",font:B1}),Object.assign(e,{textAlign:"center",textBaseline:"middle"})}context;camera;size;palette;#e=[];#t(e){return e.clone().applyMatrix4(this.camera.matrixWorldInverse)}#n(e){let{x:t,y:i}=e.applyMatrix4(this.camera.
projectionMatrix);return new be((1+t)/2*this.size.x,(1-i)/2*this.size.y)}project(e){let t=this.#t(e);return t.z<-this.camera.near?this.#n(t):void 0}pixelAt(e){let t=2*Math.tan(this.camera.fov*Math.PI/360);return Math.abs(this.#t(e).z)*t/this.size.y}line(e,t,i,s={}){let r=-this.camera.near,[o,a]=[this.#t(e),this.#t(t)];if(o.z>r&&a.z>r)return;let[l,c]=o.z>r?[o,a]:[a,o];l.z>r&&l.lerp(c,(l.z-r)/(l.z-c.
z)),this.flatLine(this.#n(o),this.#n(a),i,s)}flatLine(e,t,i,{width:s=2,dashed:r,arrow:o}={}){let{context:a}=this;if(a.beginPath(),a.moveTo(e.x,e.y),a.lineTo(t.x,t.y),o&&e.distanceTo(t)>6){let l=Math.atan2(e.y-t.y,e.x-t.x),c=4+2*s;for(let u of[l-.45,l+.45])a.moveTo(t.x,t.y),a.lineTo(t.x+c*Math.cos(u),t.y+c*Math.sin(u))}a.setLineDash(r&&e.distanceTo(t)<1e4?[3,5]:[]),Object.assign(a,{strokeStyle:this.
palette[i],lineWidth:s}),a.stroke(),a.setLineDash([])}polygon(e,t,i,s=2){let{context:r}=this,o=e.flatMap(a=>this.project(a)??[]);if(!(o.length<e.length)){r.beginPath();for(let{x:a,y:l}of o)r.lineTo(a,l);r.closePath(),Object.assign(r,{fillStyle:this.palette[t],globalAlpha:i}),r.fill(),Object.assign(r,{strokeStyle:this.palette[t],globalAlpha:1,lineWidth:s}),r.stroke()}}dot(e,t,i=4,s=!1){let{context:r,
palette:o}=this,a=this.project(e);if(!a)return;r.beginPath(),r.arc(a.x,a.y,i,0,2*Math.PI);let[l,c]=s?[o.panel,o[t]]:[o[t],o.panel];Object.assign(r,{fillStyle:l,strokeStyle:c,lineWidth:1.5}),r.fill(),r.stroke()}specks(e,t,i){let s=new T;Object.assign(this.context,{fillStyle:this.palette[t],globalAlpha:.55});for(let r=0;r<e.length;r+=3){let o=this.project(s.fromArray(e,r));o&&this.context.fillRect(o.
x-i/2,o.y-i/2,i,i)}this.context.globalAlpha=1}label(e,t,i,s=0){let{context:r,palette:o,size:a}=this,l=this.project(e);if(!l||l.x<0||l.y<0||l.x>a.x||l.y>a.y)return!1;let[c,u]=[Math.round(l.x),Math.round(l.y-s)],h=f=>this.#e.some(g=>Math.abs(g.y-u)<19&&Math.abs(g.x-c)<g.halfWidth+f);if(h(8))return!1;let d=r.measureText(t).width/2+6;return h(d)?!1:(this.#e.push({x:c,y:u,halfWidth:d}),r.beginPath(),r.
roundRect(c-d,u-9,2*d,18,5),Object.assign(r,{fillStyle:o.panel,strokeStyle:o[i],lineWidth:1.25}),r.fill(),r.stroke(),r.fillStyle=o.text,r.fillText(t,c,u+.5),!0)}};var G1="Arrow keys orbit, plus and minus zoom, and F fits.",V1=.84,Eh=Math.PI/24,xm;function A_(){if(xm!==void 0)return xm;let n=P("canvas",{class:"solids"}),e=n.getContext("webgl2",{antialias:!0});return xm=e&&new eh({canvas:n,context:e})}var Js=class{element;surface;palette=E_();camera=new Wt(32);world=new Ot;controls;up;annotate=()=>{};subject=()=>{};#e=new Aa;#t=new be;#n;#i=new Nt(new T,1);#s;#r=!1;constructor({
daemon:{signal:e},route:t,reopen:i},s,r){this.up=t.oneOf("up",["y","z"])??"y",this.camera.up.set(0,+(this.up==="y"),+(this.up==="z")),this.camera.position.copy(this.up==="y"?new T(5,4.6,8):new T(5,-8,4.6)),this.surface=P("canvas",{class:"marks",tabindex:0,role:"application"}),this.surface.ariaLabel=`${s}. ${G1}`,this.surface.addEventListener("keydown",d=>this.#o(d)),this.controls=new vh(this.camera,
this.surface),this.controls.zoomToCursor=!0,this.controls.addEventListener("change",()=>this.redraw());let o=new Ba(16777215,11120573,1.85);o.position.copy(this.camera.up);let a=new Tr(16777215,1.35);a.position.set(-.6,.9,.7),this.camera.add(a,a.target),this.#e.add(this.world,o,this.camera);let l=d=>{t.set({up:d==="y"?void 0:d}),i()},c=[rr("Which axis is up",[["y","Y up"],["z","Z up"]],this.up,l),
tc("Fit to view","fit",{onclick:()=>this.fit()})],u=A_()?.domElement;this.element=P("div",{class:"stage"},u??P("p",{class:"fault"},"This browser has no WebGL 2, so solids are not drawn."),this.surface,P("div",{class:"tools"},P("div",{},r),P("div",{},c))),u?.addEventListener("webglcontextrestored",()=>this.redraw(),{signal:e});let h=new ResizeObserver(()=>this.#l());h.observe(this.element),e.addEventListener(
"abort",()=>{h.disconnect(),this.controls.dispose(),Wn(this.#e)})}redraw(){this.#r||(this.#r=!0,requestAnimationFrame(()=>this.#r&&this.#l()))}fit(e=this.subject()){!e||e.isEmpty()||(this.#s=e,this.redraw())}ground(e){e.isEmpty()||(this.#i=w_(e),this.#n&&Wn(this.#n.floor),this.#n=v_(e,this.#i.radius,this.up,this.palette.grid),this.#e.add(this.#n.floor),this.redraw())}rayThrough({offsetX:e,offsetY:t}){
let i=new Rr,s=new be(2*e/this.#t.x-1,1-2*t/this.#t.y);return i.setFromCamera(s,this.camera),i}onPick(e){let t=new be;this.surface.addEventListener("pointerdown",i=>t.set(i.x,i.y)),this.surface.addEventListener("click",i=>{t.distanceTo(i)<5&&e(this.rayThrough(i))})}#o(e){let{controls:t}=this,s={ArrowLeft:()=>t.rotateLeft(Eh),ArrowRight:()=>t.rotateLeft(-Eh),ArrowUp:()=>t.rotateUp(Eh),ArrowDown:()=>t.
rotateUp(-Eh),"+":()=>t.dollyIn(.8),"=":()=>t.dollyIn(.8),"-":()=>t.dollyOut(.8),f:()=>this.fit(),F:()=>this.fit()}[e.key];!s||e.ctrlKey||e.metaKey||e.altKey||(e.preventDefault(),s())}#a(e){let{camera:t,controls:i}=this,{center:s,radius:r}=w_(e),o=V1*Math.tan(t.fov*Math.PI/360),a=t.quaternion.clone().invert(),l=[0,1,2,3,4,5,6,7].map(u=>{let h=f=>u&f?e.max:e.min,d=new T(h(1).x,h(2).y,h(4).z).sub(s).
applyQuaternion(a);return d.z+Math.max(Math.abs(d.x)/t.aspect,Math.abs(d.y))/o}),c=t.position.clone().sub(i.target);t.position.copy(s).add(c.setLength(Math.max(2*r,...l))),i.target.copy(s),i.update()}#p(){let{camera:e,controls:t}=this;e.aspect=this.#t.x/this.#t.y,this.#s&&this.#a(this.#s),this.#s=void 0;let i=e.position.distanceTo(t.target);e.near=i/100,e.far=1e3*(e.position.distanceTo(this.#i.center)+
this.#i.radius),e.updateProjectionMatrix(),e.updateMatrixWorld()}#l(){let e=this.#t.set(this.element.clientWidth,this.element.clientHeight),t=this.surface.getContext("2d");if(e.x>0&&e.y>0&&this.#p(),this.#r=!1,e.x===0||e.y===0||!t)return;let i=Math.min(devicePixelRatio,2),[s,r]=[Math.floor(e.x*i),Math.floor(e.y*i)],o=A_();(o?.domElement.width!==s||o.domElement.height!==r)&&o?.setDrawingBufferSize(
e.x,e.y,i),(this.surface.width!==s||this.surface.height!==r)&&Object.assign(this.surface,{width:s,height:r}),o?.setClearColor(this.palette.stage),o?.render(this.#e,this.camera),t.setTransform(i,0,0,i,0,0),t.clearRect(0,0,e.x,e.y);let a=new Mh(t,this.camera,e,this.palette);this.annotate(a),M_(a,this.#n?.step)}};function w_(n){let e=n.getBoundingSphere(new Nt);return e.radius||=.5,e}function Ko(n,e,t){return P("div",{class:"workbench"},P("div",{class:"panel first"},n),P("div",{class:"middle"},e),P("div",{class:"panel second"},t))}function xl(n,e,t,i){let s=P("input",{"aria-label":n,autocomplete:"off",spellcheck:"false"}),r=o=>{try{t(s.value),s.ariaInvalid=null,at(e)}catch(a){if(!o)return;s.ariaInvalid="true",at(e,sn(a))}};return s.addEventListener("input",()=>r(!1)),s.addEventListener("change",()=>r(!0)),s.addEventListener("keydown",o=>{let a={ArrowUp:1,ArrowDown:-1}[o.key];if(!a||!i)return;o.preventDefault();let l=Number(
s.value)+a*i()*(o.shiftKey?10:1);s.value=String(Number(l.toPrecision(14))),r(!0)}),s}var _m=["X","Y","Z"],Ah=class{constructor(e,t,i,s){this.placed=i;let r=e.toUpperCase(),o=t.some(({id:u})=>u===i.model.info.id)?t:[i.model.info,...t];this.#e=P("select",{"aria-label":`Shape ${r}`},o.map(u=>P("option",{value:u.id},ai(u)))),this.#e.addEventListener("change",()=>s.shape(this.#e.value));let a=(u,h)=>{this.#o=
u,s.pose(h),this.#o=[]},l=()=>10**(2-Hs(this.placed.model.bounds.getSize(new T).length()))/10;this.#t=_m.map((u,h)=>{let d=f=>{let{position:g,rotation:x}=this.placed.pose;a(this.#t,{position:g.clone().setComponent(h,Ri(u,f)),rotation:x})};return xl(`${r} position ${u}`,this.#s,d,l)}),this.#n=_m.map((u,h)=>{let d=f=>{this.#r.setComponent(h,Ri(`The turn about ${u}`,f));let g=new jt().setFromVector3(
this.#r.clone().multiplyScalar(Ti.DEG2RAD),"ZYX");a(this.#n,{position:this.placed.pose.position,rotation:new Ze().setFromEuler(g)})};return xl(`${r} turn ${u}`,this.#s,d,()=>1)}),this.#i=xl(`${r} pose`,this.#s,u=>a([this.#i],sh("The pose",u)));let c=(u,h,d)=>P("div",{class:"vector",title:h},P("span",{},u),d.map((f,g)=>lr(_m[g]??"",f)));this.element=P("section",{"aria-label":`Body ${r}`},P("div",{class:"\
row"},P("h2",{class:"body"},is(e),r),this.#e),c("Position","The up and down arrow keys nudge a number",this.#t),c("Turn \xB0","About the world's X, then Y, then Z",this.#n),P("div",{class:"vector whole",title:"X,Y,Z,QX,QY,QZ,QW"},P("span",{},"Pose"),this.#i),this.#s),this.show(i)}placed;element;#e;#t;#n;#i;#s=P("p",{class:"fault",role:"alert"});#r=new T;#o=[];show(e){let{model:t,pose:i}=this.placed=
e,s=(r,o)=>{r.forEach((a,l)=>{this.#o.includes(a)||Object.assign(a,{value:o[l],ariaInvalid:null})})};if(this.#o!==this.#n){let r=new jt().setFromQuaternion(i.rotation.clone().normalize(),"ZYX");this.#r.setFromEuler(r).multiplyScalar(Ti.RAD2DEG)}this.#e.value=t.info.id,s(this.#t,i.position.toArray().map(String)),s(this.#n,this.#r.toArray().map(r=>String(Number(r.toFixed(2))))),s([this.#i],[Ss(i)]),
at(this.#s)}};function Jo(n){let[e,t]=[Tn(n?.bodies),Tn(n?.parts)],[i,s]=[wn(n?.normals),wn(n?.separations)],[r,o]=[Tn(n?.pointCounts),Vo(n?.points)],a=0;return Array.from(wn(n?.distances),(l,c)=>({bodies:[We(e,2*c),We(e,2*c+1)],parts:[We(t,2*c),We(t,2*c+1)],distance:l,normal:$t(i,c),points:Array.from({length:We(r,c)},()=>({onA:$t(o,a),separation:We(s,a++)}))}))}var Xn=["a","b"],wh=["faces-a","faces-b","edges"],_l=({model:n,pose:e})=>n.bounds.clone().applyMatrix4(oi(e)),R_=({a:n,b:e})=>n.model.isPolyhedron&&e.model.isPolyhedron;function Th(n){let e=Ri("margin",n);if(e<0)throw new Error("margin must not be negative");return e}function I_(n,e,t){let i=t==="y"?new jt(.1,.6,.14,"YXZ"):new jt(.1,.14,.6,"ZXY"),s=d=>Number(d.toPrecision(3)),r=new Ze().fromArray(
new Ze().setFromEuler(i).toArray().map(s)),[o,a]=[_l(n),_l({model:e,pose:{position:new T,rotation:r}})],l=o.getCenter(new T).sub(a.getCenter(new T)),[c,u]=[o.getSize(new T),a.getSize(new T)];l.x+=.2*c.x,l[t]+=(c[t]+u[t])/2-.3*Math.min(c[t],u[t]);let h=l.sub(n.pose.position).toArray().map(s);return{position:new T().fromArray(h).add(n.pose.position),rotation:r}}function T_(n,{a:e,b:t},i,s){let r={positions:ko(
new Float64Array([...e.pose.position,...t.pose.position])),rotations:ko(new Float32Array([...e.pose.rotation,...t.pose.rotation]))},o={shapes:[e.model.info.id,t.model.info.id],poses:r};return n.call(kd.method.collide,{bodies:o,margin:i,detail:s})}async function k1(n,{a:e,b:t}){let{facesOfA:i,facesOfB:s,edges:r}=await n.call(kd.method.explain,{shapeA:e.model.info.id,poseA:vp(e.pose),shapeB:t.model.
info.id,poseB:vp(t.pose)}),o=[["faces-a",i,"face","vertex"],["faces-b",s,"vertex","face"],["edges",r,"edge","edge"]],a=Math.max(...o.map(([,l])=>l?.separation??-1/0));return o.flatMap(([l,c,u,h])=>{if(!c)return[];let{separation:d,featureA:f,featureB:g}=c,x={a:{kind:u,index:f},b:{kind:h,index:g}};return{family:l,normal:pt(c.normal),separation:d,features:x,decides:d===a}})}async function C_(n,e){let t,
i=u=>{if(!xi(u,"resource_exhausted"))throw u;return t=u.message,[]},[s,r]=await Promise.all([T_(n,e,e.margin,4),R_(e)?k1(n,e).catch(i):[]]),o=s.hits[0]===!0,{contacts:a}=o?s:await T_(n,e,1/0,2),l=Jo(a).sort((u,h)=>u.distance-h.distance),c=!!a?.truncated.length;return{of:e,hit:o,contacts:l,isTruncated:c,axes:r,axesRefusal:t}}function bm(n){let e=n.margin>0?"collide":R_(n)?"explain":"check",t=Xn.flatMap(
s=>{let r=Ss(n[s].pose);return r==="0,0,0"?[]:[`--pose-${s}`,r]}),i=n.margin>0?["--margin",Ws(n.margin),"--detail","polygon"]:[];return["hullwire",e,n.a.model.info.id,n.b.model.info.id,...t,...i].join(" ")}var z1={"faces-a":"Faces of A","faces-b":"Faces of B",edges:"Edge pairs"},N_=24;function P_({hit:n,contacts:e,axes:t,of:i}){let s=e[0]?.distance??NaN,r=P("b",{},Oe(Math.abs(s))),o=s<0?[r," deep"]:s>0?[r," apart"]:"just touching",a=t.find(c=>c.decides),l;if(n&&s>0)l=`They do not touch, but the gap is within the margin of ${Oe(i.margin)}.`;else if(a){let{a:c,b:u}=a.features,h={"faces-a":`the normal \
of A\u2019s face ${c.index}`,"faces-b":`the normal of B\u2019s face ${u.index}`,edges:`the axis across A\u2019s edge ${c.index} and B\u2019s edge ${u.index}`}[a.family];l=n?`No axis separates them. They overlap least along ${h}.`:`There is a gap along ${h}.`}else e.length>1?l="Several of their parts overlap. This is the depth of the deepest two.":s!==0&&(l=n?"That is the depth along the contact\u2019s \
normal.":"That is the gap between their closest points.");return[P("h1",{},P("span",{class:n?"hit":"miss"},n?"Hit":"Miss")," ",P("span",{},o)),l&&P("p",{},l)]}function H1(n,e){let t=P("span",{class:n>0?"gap":"overlap"});return t.style.width=`${50*Math.abs(n)/(e||1)}%`,P("span",{class:"bar"},t)}function L_({axes:n,axesRefusal:e},t,i){if(n.length===0)return nn("Separating axes",rt(e??"These are show\
n for two hulls or boxes."));let s=Math.max(...n.map(o=>Math.abs(o.separation))),r=wh.map(o=>{let a=n.find(c=>c.family===o),l=a&&Xn.map(c=>`${a.features[c].kind} ${a.features[c].index} of ${c.toUpperCase()}`);return P("button",{class:"axis","data-key":o,"aria-pressed":String(!!a&&a===t),disabled:!a,onclick:()=>i(o)},P("span",{},z1[o]," ",a?.decides&&P("span",{class:"tag"},"decides")),P("b",{},a?Oe(
a.separation):"none"),P("small",{},l?.join(", ")??"no pair of edges can give an axis"),a&&H1(a.separation,s))});return nn("Separating axes",r,rt("The best axis of each family. A positive separation is a gap."))}function D_({hit:n,contacts:e,isTruncated:t,of:i}){let[s]=e;if(!s)return;let r=Xn.map(c=>i[c].model.bounds.getSize(new T).length()),o=Hs(Math.min(...r.filter(Boolean),1)),a=Xn.some(c=>!i[c].
model.isPolyhedron&&i[c].model.info.faceCount>0)||s.parts.some(Boolean),l=({points:c})=>c.slice(0,N_).map(({onA:u,separation:h},d)=>[String(d+1),...[...u,h].map(f=>ll(f,o))]);return nn(n?"Contact":"Closest points",e.length>1&&rt(`The deepest of ${t?"over ":""}${Pn(e.length,"contact")}.`),hn(["Distance",Oe(s.distance,6)],["Normal, A to B",Qt(s.normal,3)],a&&["Parts",`${s.parts[0]} of A, ${s.parts[1]}\
 of B`]),P("div",{class:"scroller",tabindex:0},qr(["On A","X","Y","Z","Separation"],l(s))),s.points.length>N_&&rt(`The first of ${Qe(s.points.length)} points.`))}var Fr=new Rr,Ut=new T,qs=new T,It=new Ze,U_={X:new T(1,0,0),Y:new T(0,1,0),Z:new T(0,0,1)},Sm={type:"change"},F_={type:"mouseDown",mode:null},O_={type:"mouseUp",mode:null},B_={type:"objectChange"},Ph=class extends Ir{constructor(e,t=null){super(void 0,t);let i=new Mm(this);this._root=i;let s=new Em;this._gizmo=s,i.add(s);let r=new Am;this._plane=r,i.add(r);let o=this;function a(A,S){let w=S;Object.
defineProperty(o,A,{get:function(){return w!==void 0?w:S},set:function(M){w!==M&&(w=M,r[A]=M,s[A]=M,o.dispatchEvent({type:A+"-changed",value:M}),o.dispatchEvent(Sm))}}),o[A]=S,r[A]=S,s[A]=S}a("camera",e),a("object",void 0),a("enabled",!0),a("axis",null),a("mode","translate"),a("translationSnap",null),a("rotationSnap",null),a("scaleSnap",null),a("space","world"),a("size",1),this.viewport=null,a("dr\
agging",!1),a("showX",!0),a("showY",!0),a("showZ",!0),a("showXY",!0),a("showYZ",!0),a("showXZ",!0),a("showXYZE",!0),a("showE",!0),a("minX",-1/0),a("maxX",1/0),a("minY",-1/0),a("maxY",1/0),a("minZ",-1/0),a("maxZ",1/0);let l=new T,c=new T,u=new Ze,h=new Ze,d=new T,f=new Ze,g=new T,x=new T,p=new T,m=0,_=new T;a("worldPosition",l),a("worldPositionStart",c),a("worldQuaternion",u),a("worldQuaternionStar\
t",h),a("cameraPosition",d),a("cameraQuaternion",f),a("pointStart",g),a("pointEnd",x),a("rotationAxis",p),a("rotationAngle",m),a("eye",_),this._offset=new T,this._startNorm=new T,this._endNorm=new T,this._cameraScale=new T,this._parentPosition=new T,this._parentQuaternion=new Ze,this._parentQuaternionInv=new Ze,this._parentScale=new T,this._worldScaleStart=new T,this._worldQuaternionInv=new Ze,this.
_worldScale=new T,this._positionStart=new T,this._quaternionStart=new Ze,this._scaleStart=new T,this._getPointer=W1.bind(this),this._onPointerDown=Y1.bind(this),this._onPointerHover=X1.bind(this),this._onPointerMove=Z1.bind(this),this._onPointerUp=K1.bind(this),t!==null&&this.connect(t)}connect(e){super.connect(e),this.domElement.addEventListener("pointerdown",this._onPointerDown),this.domElement.
addEventListener("pointermove",this._onPointerHover),this.domElement.addEventListener("pointerup",this._onPointerUp),this.domElement.style.touchAction="none"}disconnect(){this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.domElement.removeEventListener("pointermove",this._onPointerHover),this.domElement.removeEventListener("pointermove",this._onPointerMove),this.domElement.
removeEventListener("pointerup",this._onPointerUp),this.domElement.style.touchAction=""}getHelper(){return this._root}pointerHover(e){if(this.object===void 0||this.dragging===!0)return;e!==null&&Fr.setFromCamera(e,this.camera);let t=vm(this._gizmo.picker[this.mode],Fr);t?this.axis=t.object.name:this.axis=null}pointerDown(e){if(!(this.object===void 0||this.dragging===!0||e!=null&&e.button!==0)&&this.
axis!==null){e!==null&&Fr.setFromCamera(e,this.camera),this._plane.updateMatrixWorld();let t=vm(this._plane,Fr,!0);t&&(this.object.updateMatrixWorld(),this.object.parent.updateMatrixWorld(),this._positionStart.copy(this.object.position),this._quaternionStart.copy(this.object.quaternion),this._scaleStart.copy(this.object.scale),this.object.matrixWorld.decompose(this.worldPositionStart,this.worldQuaternionStart,
this._worldScaleStart),this.pointStart.copy(t.point).sub(this.worldPositionStart)),this.dragging=!0,F_.mode=this.mode,this.dispatchEvent(F_)}}pointerMove(e){let t=this.axis,i=this.mode,s=this.object,r=this.space;if(i==="scale"?r="local":(t==="E"||t==="XYZE"||t==="XYZ")&&(r="world"),s===void 0||t===null||this.dragging===!1||e!==null&&e.button!==-1)return;e!==null&&Fr.setFromCamera(e,this.camera);let o=vm(
this._plane,Fr,!0);if(o){if(this.pointEnd.copy(o.point).sub(this.worldPositionStart),i==="translate")this._offset.copy(this.pointEnd).sub(this.pointStart),r==="local"&&t!=="XYZ"&&this._offset.applyQuaternion(this._worldQuaternionInv),t.indexOf("X")===-1&&(this._offset.x=0),t.indexOf("Y")===-1&&(this._offset.y=0),t.indexOf("Z")===-1&&(this._offset.z=0),r==="local"&&t!=="XYZ"?this._offset.applyQuaternion(
this._quaternionStart).divide(this._parentScale):this._offset.applyQuaternion(this._parentQuaternionInv).divide(this._parentScale),s.position.copy(this._offset).add(this._positionStart),this.translationSnap&&(r==="local"&&(s.position.applyQuaternion(It.copy(this._quaternionStart).invert()),t.search("X")!==-1&&(s.position.x=Math.round(s.position.x/this.translationSnap)*this.translationSnap),t.search(
"Y")!==-1&&(s.position.y=Math.round(s.position.y/this.translationSnap)*this.translationSnap),t.search("Z")!==-1&&(s.position.z=Math.round(s.position.z/this.translationSnap)*this.translationSnap),s.position.applyQuaternion(this._quaternionStart)),r==="world"&&(s.getWorldPosition(Ut),t.search("X")!==-1&&(Ut.x=Math.round(Ut.x/this.translationSnap)*this.translationSnap),t.search("Y")!==-1&&(Ut.y=Math.
round(Ut.y/this.translationSnap)*this.translationSnap),t.search("Z")!==-1&&(Ut.z=Math.round(Ut.z/this.translationSnap)*this.translationSnap),s.position.copy(s.parent.worldToLocal(Ut)))),s.position.x=Math.max(this.minX,Math.min(this.maxX,s.position.x)),s.position.y=Math.max(this.minY,Math.min(this.maxY,s.position.y)),s.position.z=Math.max(this.minZ,Math.min(this.maxZ,s.position.z));else if(i==="sca\
le"){if(t.search("XYZ")!==-1){let a=this.pointEnd.length()/this.pointStart.length();this.pointEnd.dot(this.pointStart)<0&&(a*=-1),qs.set(a,a,a)}else Ut.copy(this.pointStart),qs.copy(this.pointEnd),Ut.applyQuaternion(this._worldQuaternionInv),qs.applyQuaternion(this._worldQuaternionInv),qs.divide(Ut),t.search("X")===-1&&(qs.x=1),t.search("Y")===-1&&(qs.y=1),t.search("Z")===-1&&(qs.z=1);s.scale.copy(
this._scaleStart).multiply(qs),this.scaleSnap&&(t.search("X")!==-1&&(s.scale.x=Math.round(s.scale.x/this.scaleSnap)*this.scaleSnap||this.scaleSnap),t.search("Y")!==-1&&(s.scale.y=Math.round(s.scale.y/this.scaleSnap)*this.scaleSnap||this.scaleSnap),t.search("Z")!==-1&&(s.scale.z=Math.round(s.scale.z/this.scaleSnap)*this.scaleSnap||this.scaleSnap))}else if(i==="rotate"){this._offset.copy(this.pointEnd).
sub(this.pointStart);let a=20/this.worldPosition.distanceTo(Ut.setFromMatrixPosition(this.camera.matrixWorld)),l=!1;t==="XYZE"?(this.rotationAxis.copy(this._offset).cross(this.eye).normalize(),this.rotationAngle=this._offset.dot(Ut.copy(this.rotationAxis).cross(this.eye))*a):(t==="X"||t==="Y"||t==="Z")&&(this.rotationAxis.copy(U_[t]),Ut.copy(U_[t]),r==="local"&&Ut.applyQuaternion(this.worldQuaternion),
Ut.cross(this.eye),Ut.length()===0?l=!0:this.rotationAngle=this._offset.dot(Ut.normalize())*a),(t==="E"||l)&&(this.rotationAxis.copy(this.eye),this.rotationAngle=this.pointEnd.angleTo(this.pointStart),this._startNorm.copy(this.pointStart).normalize(),this._endNorm.copy(this.pointEnd).normalize(),this.rotationAngle*=this._endNorm.cross(this._startNorm).dot(this.eye)<0?1:-1),this.rotationSnap&&(this.
rotationAngle=Math.round(this.rotationAngle/this.rotationSnap)*this.rotationSnap),r==="local"&&t!=="E"&&t!=="XYZE"?(s.quaternion.copy(this._quaternionStart),s.quaternion.multiply(It.setFromAxisAngle(this.rotationAxis,this.rotationAngle)).normalize()):(this.rotationAxis.applyQuaternion(this._parentQuaternionInv),s.quaternion.copy(It.setFromAxisAngle(this.rotationAxis,this.rotationAngle)),s.quaternion.
multiply(this._quaternionStart).normalize())}this.dispatchEvent(Sm),this.dispatchEvent(B_)}}pointerUp(e){e!==null&&e.button!==0||(this.dragging&&this.axis!==null&&(O_.mode=this.mode,this.dispatchEvent(O_)),this.dragging=!1,this.axis=null)}dispose(){this.disconnect(),this._root.dispose()}attach(e){return this.object=e,this._root.visible=!0,this}detach(){return this.object=void 0,this.axis=null,this.
_root.visible=!1,this}reset(){this.enabled&&this.dragging&&(this.object.position.copy(this._positionStart),this.object.quaternion.copy(this._quaternionStart),this.object.scale.copy(this._scaleStart),this.dispatchEvent(Sm),this.dispatchEvent(B_),this.pointStart.copy(this.pointEnd))}getRaycaster(){return Fr}getMode(){return this.mode}setMode(e){this.mode=e}setTranslationSnap(e){this.translationSnap=
e}setRotationSnap(e){this.rotationSnap=e}setScaleSnap(e){this.scaleSnap=e}setSize(e){this.size=e}setSpace(e){this.space=e}setColors(e,t,i,s){let r=this._gizmo.materialLib;r.xAxis.color.set(e),r.yAxis.color.set(t),r.zAxis.color.set(i),r.active.color.set(s),r.xAxisTransparent.color.set(e),r.yAxisTransparent.color.set(t),r.zAxisTransparent.color.set(i),r.activeTransparent.color.set(s),r.xAxis._color&&
r.xAxis._color.set(e),r.yAxis._color&&r.yAxis._color.set(t),r.zAxis._color&&r.zAxis._color.set(i),r.active._color&&r.active._color.set(s),r.xAxisTransparent._color&&r.xAxisTransparent._color.set(e),r.yAxisTransparent._color&&r.yAxisTransparent._color.set(t),r.zAxisTransparent._color&&r.zAxisTransparent._color.set(i),r.activeTransparent._color&&r.activeTransparent._color.set(s)}};function W1(n){if(this.
domElement.ownerDocument.pointerLockElement)return{x:0,y:0,button:n.button};{let e=this.domElement.getBoundingClientRect(),t=this.viewport,i,s,r,o;return t!==null?(i=t.x,s=e.height-t.y-t.w,r=t.z,o=t.w):(i=0,s=0,r=e.width,o=e.height),{x:(n.clientX-e.left-i)/r*2-1,y:-(n.clientY-e.top-s)/o*2+1,button:n.button}}}function X1(n){if(this.enabled)switch(n.pointerType){case"mouse":case"pen":this.pointerHover(
this._getPointer(n));break}}function Y1(n){this.enabled&&(document.pointerLockElement||this.domElement.setPointerCapture(n.pointerId),this.domElement.addEventListener("pointermove",this._onPointerMove),this.pointerHover(this._getPointer(n)),this.pointerDown(this._getPointer(n)))}function Z1(n){this.enabled&&this.pointerMove(this._getPointer(n))}function K1(n){this.enabled&&(this.domElement.releasePointerCapture(
n.pointerId),this.domElement.removeEventListener("pointermove",this._onPointerMove),this.pointerUp(this._getPointer(n)))}function vm(n,e,t){let i=e.intersectObject(n,!0);for(let s=0;s<i.length;s++)if(i[s].object.visible||t)return i[s];return!1}var Rh=new jt,xt=new T(0,1,0),G_=new T(0,0,0),V_=new Ce,Ih=new Ze,Nh=new Ze,es=new T,Lh=new Ce,vl=new T(1,0,0),Or=new T(0,1,0),Ml=new T(0,0,1),Ch=new T,bl=new T,
Sl=new T,Mm=class extends ft{constructor(e){super(),this.isTransformControlsRoot=!0,this.controls=e,this.visible=!1}updateMatrixWorld(e){let t=this.controls;t.object!==void 0&&(t.object.updateMatrixWorld(),t.object.parent===null?console.error("TransformControls: The attached 3D object must be a part of the scene graph."):t.object.parent.matrixWorld.decompose(t._parentPosition,t._parentQuaternion,t.
_parentScale),t.object.matrixWorld.decompose(t.worldPosition,t.worldQuaternion,t._worldScale),t._parentQuaternionInv.copy(t._parentQuaternion).invert(),t._worldQuaternionInv.copy(t.worldQuaternion).invert()),t.camera.updateMatrixWorld(),t.camera.matrixWorld.decompose(t.cameraPosition,t.cameraQuaternion,t._cameraScale),t.camera.isOrthographicCamera?t.camera.getWorldDirection(t.eye).negate():t.eye.copy(
t.cameraPosition).sub(t.worldPosition).normalize(),this.parent&&(Lh.copy(this.parent.matrixWorld).invert(),Lh.decompose(this.position,this.quaternion,this.scale)),super.updateMatrixWorld(e)}dispose(){super.dispose(),this.traverse(function(e){e.geometry&&e.geometry.dispose(),e.material&&e.material.dispose()})}},Em=class extends ft{constructor(){super(),this.isTransformControlsGizmo=!0,this.type="Tr\
ansformControlsGizmo";let e=new zn({depthTest:!1,depthWrite:!1,fog:!1,toneMapped:!1,transparent:!0}),t=new ni({depthTest:!1,depthWrite:!1,fog:!1,toneMapped:!1,transparent:!0}),i=e.clone();i.opacity=.15;let s=t.clone();s.opacity=.5;let r=e.clone();r.color.setHex(16711680);let o=e.clone();o.color.setHex(65280);let a=e.clone();a.color.setHex(255);let l=e.clone();l.color.setHex(16711680),l.opacity=.5;
let c=e.clone();c.color.setHex(65280),c.opacity=.5;let u=e.clone();u.color.setHex(255),u.opacity=.5;let h=e.clone();h.opacity=.25;let d=e.clone();d.color.setHex(16776960),d.opacity=.25;let f=e.clone();f.color.setHex(16776960);let g=e.clone();g.color.setHex(7895160),this.materialLib={xAxis:r,yAxis:o,zAxis:a,active:f,xAxisTransparent:l,yAxisTransparent:c,zAxisTransparent:u,activeTransparent:d};let x=new kt(
0,.04,.1,12);x.translate(0,.05,0);let p=new Rt(.08,.08,.08);p.translate(0,.04,0);let m=new it;m.setAttribute("position",new He([0,0,0,1,0,0],3));let _=new kt(.0075,.0075,.5,3);_.translate(0,.25,0);function A(H,Z){let k=new ds(H,.0075,3,64,Z*Math.PI*2);return k.rotateY(Math.PI/2),k.rotateX(Math.PI/2),k}function S(){let H=new it;return H.setAttribute("position",new He([0,0,0,1,1,1],3)),H}let w={X:[[
new ae(x,r),[.5,0,0],[0,0,-Math.PI/2]],[new ae(x,r),[-.5,0,0],[0,0,Math.PI/2]],[new ae(_,r),[0,0,0],[0,0,-Math.PI/2]]],Y:[[new ae(x,o),[0,.5,0]],[new ae(x,o),[0,-.5,0],[Math.PI,0,0]],[new ae(_,o)]],Z:[[new ae(x,a),[0,0,.5],[Math.PI/2,0,0]],[new ae(x,a),[0,0,-.5],[-Math.PI/2,0,0]],[new ae(_,a),null,[Math.PI/2,0,0]]],XYZ:[[new ae(new Us(.1,0),h),[0,0,0]]],XY:[[new ae(new Rt(.15,.15,.01),u),[.15,.15,
0]]],YZ:[[new ae(new Rt(.15,.15,.01),l),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new ae(new Rt(.15,.15,.01),c),[.15,0,.15],[-Math.PI/2,0,0]]]},M={X:[[new ae(new kt(.2,0,.6,4),i),[.3,0,0],[0,0,-Math.PI/2]],[new ae(new kt(.2,0,.6,4),i),[-.3,0,0],[0,0,Math.PI/2]]],Y:[[new ae(new kt(.2,0,.6,4),i),[0,.3,0]],[new ae(new kt(.2,0,.6,4),i),[0,-.3,0],[0,0,Math.PI]]],Z:[[new ae(new kt(.2,0,.6,4),i),[0,0,.3],[Math.
PI/2,0,0]],[new ae(new kt(.2,0,.6,4),i),[0,0,-.3],[-Math.PI/2,0,0]]],XYZ:[[new ae(new Us(.2,0),i)]],XY:[[new ae(new Rt(.2,.2,.01),i),[.15,.15,0]]],YZ:[[new ae(new Rt(.2,.2,.01),i),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new ae(new Rt(.2,.2,.01),i),[.15,0,.15],[-Math.PI/2,0,0]]]},y={START:[[new ae(new Us(.01,2),s),null,null,null,"helper"]],END:[[new ae(new Us(.01,2),s),null,null,null,"helper"]],DELTA:[[
new mn(S(),s),null,null,null,"helper"]],X:[[new mn(m,s),[-1e3,0,0],null,[1e6,1,1],"helper"]],Y:[[new mn(m,s),[0,-1e3,0],[0,0,Math.PI/2],[1e6,1,1],"helper"]],Z:[[new mn(m,s),[0,0,-1e3],[0,-Math.PI/2,0],[1e6,1,1],"helper"]]},E={XYZE:[[new ae(A(.5,1),g),null,[0,Math.PI/2,0]]],X:[[new ae(A(.5,.5),r)]],Y:[[new ae(A(.5,.5),o),null,[0,0,-Math.PI/2]]],Z:[[new ae(A(.5,.5),a),null,[0,Math.PI/2,0]]],E:[[new ae(
A(.75,1),d),null,[0,Math.PI/2,0]]]},C={AXIS:[[new mn(m,s),[-1e3,0,0],null,[1e6,1,1],"helper"]]},I={XYZE:[[new ae(new Mr(.25,10,8),i)]],X:[[new ae(new ds(.5,.1,4,24),i),[0,0,0],[0,-Math.PI/2,-Math.PI/2]]],Y:[[new ae(new ds(.5,.1,4,24),i),[0,0,0],[Math.PI/2,0,0]]],Z:[[new ae(new ds(.5,.1,4,24),i),[0,0,0],[0,0,-Math.PI/2]]],E:[[new ae(new ds(.75,.1,2,24),i)]]},D={X:[[new ae(p,r),[.5,0,0],[0,0,-Math.PI/
2]],[new ae(_,r),[0,0,0],[0,0,-Math.PI/2]],[new ae(p,r),[-.5,0,0],[0,0,Math.PI/2]]],Y:[[new ae(p,o),[0,.5,0]],[new ae(_,o)],[new ae(p,o),[0,-.5,0],[0,0,Math.PI]]],Z:[[new ae(p,a),[0,0,.5],[Math.PI/2,0,0]],[new ae(_,a),[0,0,0],[Math.PI/2,0,0]],[new ae(p,a),[0,0,-.5],[-Math.PI/2,0,0]]],XY:[[new ae(new Rt(.15,.15,.01),u),[.15,.15,0]]],YZ:[[new ae(new Rt(.15,.15,.01),l),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[
[new ae(new Rt(.15,.15,.01),c),[.15,0,.15],[-Math.PI/2,0,0]]],XYZ:[[new ae(new Rt(.1,.1,.1),h)]]},O={X:[[new ae(new kt(.2,0,.6,4),i),[.3,0,0],[0,0,-Math.PI/2]],[new ae(new kt(.2,0,.6,4),i),[-.3,0,0],[0,0,Math.PI/2]]],Y:[[new ae(new kt(.2,0,.6,4),i),[0,.3,0]],[new ae(new kt(.2,0,.6,4),i),[0,-.3,0],[0,0,Math.PI]]],Z:[[new ae(new kt(.2,0,.6,4),i),[0,0,.3],[Math.PI/2,0,0]],[new ae(new kt(.2,0,.6,4),i),
[0,0,-.3],[-Math.PI/2,0,0]]],XY:[[new ae(new Rt(.2,.2,.01),i),[.15,.15,0]]],YZ:[[new ae(new Rt(.2,.2,.01),i),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new ae(new Rt(.2,.2,.01),i),[.15,0,.15],[-Math.PI/2,0,0]]],XYZ:[[new ae(new Rt(.2,.2,.2),i),[0,0,0]]]},U={X:[[new mn(m,s),[-1e3,0,0],null,[1e6,1,1],"helper"]],Y:[[new mn(m,s),[0,-1e3,0],[0,0,Math.PI/2],[1e6,1,1],"helper"]],Z:[[new mn(m,s),[0,0,-1e3],[0,-Math.
PI/2,0],[1e6,1,1],"helper"]]};function B(H){let Z=new ft;for(let k in H)for(let J=H[k].length;J--;){let X=H[k][J][0].clone(),ee=H[k][J][1],pe=H[k][J][2],Se=H[k][J][3],Je=H[k][J][4];X.name=k,X.tag=Je,ee&&X.position.set(ee[0],ee[1],ee[2]),pe&&X.rotation.set(pe[0],pe[1],pe[2]),Se&&X.scale.set(Se[0],Se[1],Se[2]),X.updateMatrix();let Q=X.geometry.clone();Q.applyMatrix4(X.matrix),X.geometry=Q,X.renderOrder=
1/0,X.position.set(0,0,0),X.rotation.set(0,0,0),X.scale.set(1,1,1),Z.add(X)}return Z}this.gizmo={},this.picker={},this.helper={},this.add(this.gizmo.translate=B(w)),this.add(this.gizmo.rotate=B(E)),this.add(this.gizmo.scale=B(D)),this.add(this.picker.translate=B(M)),this.add(this.picker.rotate=B(I)),this.add(this.picker.scale=B(O)),this.add(this.helper.translate=B(y)),this.add(this.helper.rotate=B(
C)),this.add(this.helper.scale=B(U)),this.picker.translate.visible=!1,this.picker.rotate.visible=!1,this.picker.scale.visible=!1}updateMatrixWorld(e){let i=(this.mode==="scale"?"local":this.space)==="local"?this.worldQuaternion:Nh;this.gizmo.translate.visible=this.mode==="translate",this.gizmo.rotate.visible=this.mode==="rotate",this.gizmo.scale.visible=this.mode==="scale",this.helper.translate.visible=
this.mode==="translate",this.helper.rotate.visible=this.mode==="rotate",this.helper.scale.visible=this.mode==="scale";let s=[];s=s.concat(this.picker[this.mode].children),s=s.concat(this.gizmo[this.mode].children),s=s.concat(this.helper[this.mode].children);for(let r=0;r<s.length;r++){let o=s[r];o.visible=!0,o.rotation.set(0,0,0),o.position.copy(this.worldPosition);let a;if(this.camera.isOrthographicCamera?
a=(this.camera.top-this.camera.bottom)/this.camera.zoom:a=this.worldPosition.distanceTo(this.cameraPosition)*Math.min(1.9*Math.tan(Math.PI*this.camera.fov/360)/this.camera.zoom,7),o.scale.set(1,1,1).multiplyScalar(a*this.size/4),o.tag==="helper"){o.visible=!1,o.name==="AXIS"?(o.visible=!!this.axis,this.axis==="X"&&(It.setFromEuler(Rh.set(0,0,0)),o.quaternion.copy(i).multiply(It),Math.abs(xt.copy(vl).
applyQuaternion(i).dot(this.eye))>.9&&(o.visible=!1)),this.axis==="Y"&&(It.setFromEuler(Rh.set(0,0,Math.PI/2)),o.quaternion.copy(i).multiply(It),Math.abs(xt.copy(Or).applyQuaternion(i).dot(this.eye))>.9&&(o.visible=!1)),this.axis==="Z"&&(It.setFromEuler(Rh.set(0,Math.PI/2,0)),o.quaternion.copy(i).multiply(It),Math.abs(xt.copy(Ml).applyQuaternion(i).dot(this.eye))>.9&&(o.visible=!1)),this.axis==="X\
YZE"&&(It.setFromEuler(Rh.set(0,Math.PI/2,0)),xt.copy(this.rotationAxis),o.quaternion.setFromRotationMatrix(V_.lookAt(G_,xt,Or)),o.quaternion.multiply(It),o.visible=this.dragging),this.axis==="E"&&(o.visible=!1)):o.name==="START"?(o.position.copy(this.worldPositionStart),o.visible=this.dragging):o.name==="END"?(o.position.copy(this.worldPosition),o.visible=this.dragging):o.name==="DELTA"?(o.position.
copy(this.worldPositionStart),o.quaternion.copy(this.worldQuaternionStart),Ut.set(1e-10,1e-10,1e-10).add(this.worldPositionStart).sub(this.worldPosition).multiplyScalar(-1),Ut.applyQuaternion(this.worldQuaternionStart.clone().invert()),o.scale.copy(Ut),o.visible=this.dragging):(o.quaternion.copy(i),this.dragging?o.position.copy(this.worldPositionStart):o.position.copy(this.worldPosition),this.axis&&
(o.visible=this.axis.search(o.name)!==-1));continue}o.quaternion.copy(i),this.mode==="translate"||this.mode==="scale"?(o.name==="X"&&Math.abs(xt.copy(vl).applyQuaternion(i).dot(this.eye))>.99&&(o.scale.set(1e-10,1e-10,1e-10),o.visible=!1),o.name==="Y"&&Math.abs(xt.copy(Or).applyQuaternion(i).dot(this.eye))>.99&&(o.scale.set(1e-10,1e-10,1e-10),o.visible=!1),o.name==="Z"&&Math.abs(xt.copy(Ml).applyQuaternion(
i).dot(this.eye))>.99&&(o.scale.set(1e-10,1e-10,1e-10),o.visible=!1),o.name==="XY"&&Math.abs(xt.copy(Ml).applyQuaternion(i).dot(this.eye))<.2&&(o.scale.set(1e-10,1e-10,1e-10),o.visible=!1),o.name==="YZ"&&Math.abs(xt.copy(vl).applyQuaternion(i).dot(this.eye))<.2&&(o.scale.set(1e-10,1e-10,1e-10),o.visible=!1),o.name==="XZ"&&Math.abs(xt.copy(Or).applyQuaternion(i).dot(this.eye))<.2&&(o.scale.set(1e-10,
1e-10,1e-10),o.visible=!1)):this.mode==="rotate"&&(Ih.copy(i),xt.copy(this.eye).applyQuaternion(It.copy(i).invert()),o.name.search("E")!==-1&&o.quaternion.setFromRotationMatrix(V_.lookAt(this.eye,G_,Or)),o.name==="X"&&(It.setFromAxisAngle(vl,Math.atan2(-xt.y,xt.z)),It.multiplyQuaternions(Ih,It),o.quaternion.copy(It)),o.name==="Y"&&(It.setFromAxisAngle(Or,Math.atan2(xt.x,xt.z)),It.multiplyQuaternions(
Ih,It),o.quaternion.copy(It)),o.name==="Z"&&(It.setFromAxisAngle(Ml,Math.atan2(xt.y,xt.x)),It.multiplyQuaternions(Ih,It),o.quaternion.copy(It))),o.visible=o.visible&&(o.name.indexOf("X")===-1||this.showX),o.visible=o.visible&&(o.name.indexOf("Y")===-1||this.showY),o.visible=o.visible&&(o.name.indexOf("Z")===-1||this.showZ),o.visible=o.visible&&(o.name.indexOf("E")===-1||this.showX&&this.showY&&this.
showZ),o.visible=o.visible&&(o.name.indexOf("XY")===-1||this.showXY),o.visible=o.visible&&(o.name.indexOf("YZ")===-1||this.showYZ),o.visible=o.visible&&(o.name.indexOf("XZ")===-1||this.showXZ),o.visible=o.visible&&(o.name!=="E"||this.showE),o.visible=o.visible&&(o.name!=="XYZE"||this.showXYZE),o.material._color=o.material._color||o.material.color.clone(),o.material._opacity=o.material._opacity||o.
material.opacity,o.material.color.copy(o.material._color),o.material.opacity=o.material._opacity,this.enabled&&this.axis&&(o.name===this.axis?(o.material.color.copy(this.materialLib.active.color),o.material.opacity=1):this.axis.split("").some(function(l){return o.name===l})&&(o.material.color.copy(this.materialLib.active.color),o.material.opacity=1))}super.updateMatrixWorld(e)}},Am=class extends ae{constructor(){
super(new vr(1e5,1e5,2,2),new zn({visible:!1,wireframe:!0,side:gn,transparent:!0,opacity:.1,toneMapped:!1})),this.isTransformControlsPlane=!0,this.type="TransformControlsPlane"}updateMatrixWorld(e){let t=this.space;switch(this.position.copy(this.worldPosition),this.mode==="scale"&&(t="local"),Ch.copy(vl).applyQuaternion(t==="local"?this.worldQuaternion:Nh),bl.copy(Or).applyQuaternion(t==="local"?this.
worldQuaternion:Nh),Sl.copy(Ml).applyQuaternion(t==="local"?this.worldQuaternion:Nh),xt.copy(bl),this.mode){case"translate":case"scale":switch(this.axis){case"X":xt.copy(this.eye).cross(Ch),es.copy(Ch).cross(xt);break;case"Y":xt.copy(this.eye).cross(bl),es.copy(bl).cross(xt);break;case"Z":xt.copy(this.eye).cross(Sl),es.copy(Sl).cross(xt);break;case"XY":es.copy(Sl);break;case"YZ":es.copy(Ch);break;case"\
XZ":xt.copy(Sl),es.copy(bl);break;case"XYZ":case"E":es.set(0,0,0);break}break;default:es.set(0,0,0)}es.length()===0?this.quaternion.copy(this.cameraQuaternion):(Lh.lookAt(Ut.set(0,0,0),es,xt),this.quaternion.setFromRotationMatrix(Lh)),super.updateMatrixWorld(e)}};var Dh=class{#e=new ft;#t;#n;constructor(e,t,i){let s=this.#t=new Ph(e.camera,e.surface),{x:r,y:o,z:a,text:l}=e.palette;s.setColors(r,o,a,l),s.setSize(matchMedia("(pointer: coarse)").matches?1.1:.6),s.addEventListener("change",()=>e.redraw()),s.addEventListener("dragging-changed",({value:c})=>e.controls.enabled=!c),s.addEventListener("objectChange",()=>this.#n&&i(this.#i(this.#n))),e.world.add(this.#e,
s.getHelper()),t.addEventListener("abort",()=>s.disconnect())}hold(e){this.#n=e,!this.#t.dragging&&(this.#e.position.copy(e.pose.position),this.#e.quaternion.copy(e.pose.rotation).normalize())}use(e){e==="look"?this.#t.detach():this.#t.attach(this.#e).setMode(e==="move"?"translate":"rotate")}#i({model:e,pose:t}){if(this.#t.mode==="rotate"){let r=this.#e.quaternion.toArray().map(o=>Number(o.toFixed(
4)));return{...t,rotation:t.rotation.clone().fromArray(r)}}let i=Hs(e.bounds.getSize(new T).length()),s=this.#e.position.toArray().map((r,o)=>r===t.position.getComponent(o)?r:Number(r.toFixed(i)));return{...t,position:new T().fromArray(s)}}};function J1({model:n,pose:e},{kind:t,index:i}){let{features:s}=n;return s?(t==="face"?rh(s,i):t==="edge"?oh(s,i):[$t(s.vertices,i)]).map(o=>o.applyMatrix4(oi(e))):[]}function wm({model:n,pose:e},t){let i=n.features?.vertices??[],s=t.clone().applyQuaternion(e.rotation.clone().normalize().invert()),[r,o]=[$t(i,0),$t(i,0)];for(let a=1;3*a<i.length;a++){let l=$t(i,a);l.dot(s)<r.dot(s)&&(r=l),l.dot(s)>
o.dot(s)&&(o=l)}return[r.applyMatrix4(oi(e)),o.applyMatrix4(oi(e))]}function q1(n,{of:e},{normal:t,separation:i}){let{center:s}=_l(e.a).union(_l(e.b)).getBoundingSphere(new Nt),r=t.clone().cross(n.camera.position.clone().sub(s).normalize());if(r.length()<.25)return;r.normalize(),r.clone().transformDirection(n.camera.matrixWorldInverse).x<0&&r.negate();let o=n.pixelAt(s),a=Math.max(...Xn.map(S=>wm(
e[S],r)[1].sub(s).dot(r))),l=(S,w)=>s.clone().addScaledVector(r,a+w*o).addScaledVector(t,S.clone().sub(s).dot(t)),[[c,u],[h,d]]=[wm(e.a,t),wm(e.b,t)],f=[c,u,h,d].sort((S,w)=>S.clone().sub(w).dot(t)),g=(S,w)=>l(S,34).addScaledVector(t,w*o);n.line(g(f[0],-14),g(f[3],24),"axis",{width:1.25,arrow:!0}),n.line(u,l(u,28),"a",{width:1,dashed:!0}),n.line(h,l(h,40),"b",{width:1,dashed:!0}),n.line(l(c,28),l(
u,28),"a",{width:4}),n.line(l(h,40),l(d,40),"b",{width:4}),n.line(l(u,34),l(h,34),i>0?"axis":"contact",{width:4});let x=`${i>0?"gap":"overlap"} ${Oe(Math.abs(i),3)}`,p=l(Xs([u,h]),34),m=r.clone().transformDirection(n.camera.matrixWorldInverse).x,_=n.size.x-(n.project(p)?.x??0)<116*m,A=_?-18:24+40*m;n.label(p.addScaledVector(r,A*o),x,"axis",_?30:0)}function k_(n,{points:e,normal:t},i){let s=e.map(r=>r.
onA);n.polygon(s,"contact",i?.4:.15,i?2:1);for(let{onA:r,separation:o}of i&&e.length<=24?e:[]){let a=r.clone().addScaledVector(t,o);n.line(r,a,"contact",{width:1.25,dashed:o>0}),n.dot(a,"contact",3,!0)}for(let r of s)n.dot(r,"contact",i&&e.length<=24?4.5:2.5)}function z_(n,e,t){let i=t?Xn.map(o=>({side:o,...t.features[o],points:J1(e.of[o],t.features[o])})):[];t&&q1(n,e,t);for(let{kind:o,points:a}of i)
n.polygon(a,"axis",.16,o==="edge"?4:2.5);let[s,...r]=e.contacts;for(let o of r)k_(n,o,!1);if(s){k_(n,s,!0);let o=Xs(s.points.map(a=>a.onA));e.hit?n.line(o,o.clone().addScaledVector(s.normal,64*n.pixelAt(o)),"contact",{width:2.5,arrow:!0}):n.label(o.addScaledVector(s.normal,s.distance/2),Oe(s.distance,3),"contact",22)}for(let{side:o,kind:a,index:l,points:c}of i){a==="vertex"&&n.dot(Xs(c),"axis",5);
let u=d=>Math.min(...(s?.points??[]).map(({onA:f})=>f.distanceTo(d))),h=c.reduce((d,f)=>u(f)>u(d)?f:d);n.label(Xs(c).lerp(h,a==="face"?1:.62),`${o.toUpperCase()} ${a} ${l}`,"axis",{vertex:-20,face:16,edge:0}[a])}}var j1=[["move","Move","move"],["turn","Turn","turn"],["look","Look"]],Uh=class{constructor(e,t,i,s){this.context=e;this.models=t;this.shapes=i;this.pair=s;let{route:r,daemon:o}=e;this.#d=r.oneOf("axis",wh);let a=r.oneOf("tool",["move","turn","look"])??"move",l=p=>{r.set({tool:p==="move"?void 0:p}),this.#t.use(p)},c=p=>{this.#t.hold(this.pair[this.#m=p]),this.#e.redraw()},u=[rr("Which body to drag",
[["a","A"],["b","B"]],this.#m,c),rr("Tool",j1,a,l)],h=this.#e=new Js(e,"The pair",u);h.subject=()=>this.#c(),h.annotate=p=>this.#l&&z_(p,this.#l,this.#y()),this.#t=new Dh(h,o.signal,p=>this.#x(this.#m,{...this.pair[this.#m],pose:p})),this.#t.use(a);let d=p=>new Ah(p,i,s[p],{shape:m=>{this.#b(p,m).catch(e.complain)},pose:m=>this.#x(p,{...this.pair[p],pose:m})});this.#n={a:d("a"),b:d("b")};let f=P("\
p",{class:"fault",role:"alert"}),g=xl("Margin",f,p=>this.#u({...this.pair,margin:Th(p)}));g.value=Ws(s.margin);let x=P("div",{class:"row"},la("Copy link","link",()=>r.flush()),la("Copy command","copy",()=>bm(this.pair)));this.element=Ko([this.#n.a.element,this.#n.b.element,P("section",{},P("div",{class:"vector whole",title:"A gap of up to this is a hit"},P("span",{},"Margin"),g),f),nn("Reproduce",
this.#a,x)],h.element,[this.#r,this.#o]);for(let p of Xn)this.#f(p);this.#u(s),this.#h()}context;models;shapes;pair;element;#e;#t;#n;#i={};#s={};#r=P("section",{class:"verdict",role:"status"});#o=P("div");#a=ar("");#p=Kr(()=>this.#M(),e=>this.#_(e));#l;#d;#m="b";#y(){let e=this.#l?.axes??[];return e.find(({family:t})=>t===this.#d)??e.find(({decides:t})=>t)}#c(){let e=new dt;for(let t of Object.values(
this.#i))t.updateMatrixWorld(),e.expandByObject(t.skin,!0);return e}#h(){this.#e.ground(this.#c()),this.#e.fit()}#f(e){let t=this.#i[e];t&&Wn(t),this.#e.world.add(this.#i[e]=new $i(this.pair[e].model,this.#e.palette[e],.15))}async#b(e,t){this.#s[e]=t;let i=await this.models.get(t,this.shapes.find(s=>s.id===t));this.#s[e]===t&&(this.#x(e,{...this.pair[e],model:i}),this.#f(e),this.#u(this.pair),this.#h())}#x(e,t){
this.#u({...this.pair,[e]:t}),this.#n[e].show(t)}#u(e){this.pair=e;for(let t of Xn){let{model:i,pose:s}=e[t];this.#i[t]?.position.copy(s.position),this.#i[t]?.quaternion.copy(s.rotation).normalize(),this.context.route.set({[t]:i.info.id,[`pose-${t}`]:Ss(s)})}this.context.route.set({margin:e.margin>0?Ws(e.margin):void 0}),at(this.#a,P("code",{},bm(e))),this.#t.hold(e[this.#m]),this.#r.ariaBusy="tru\
e",this.#e.redraw(),this.#p()}async#M(){this.#l=await C_(this.context.daemon,this.pair),this.#r.ariaBusy=String(this.#l.of!==this.pair),this.#v(this.#l)}#v(e){let t=i=>{this.#d=this.#d===i?void 0:i,this.context.route.set({axis:this.#d}),this.#l&&this.#v(this.#l)};Tt(this.#r,P_(e)),Tt(this.#o,L_(e,this.#y(),t),D_(e)),this.#e.redraw()}#_(e){this.#l=void 0,this.#r.ariaBusy="false",at(this.#r,P("h1",{},
"No answer"),P("p",{class:"fault"},sn(e))),at(this.#o),this.#e.redraw()}};async function Q1({route:n},e,t){let[i,s]=Xn.map(f=>sh(`pose-${f}`,n.get(`pose-${f}`)??"0,0,0")),r=Th(n.get("margin")??"0"),o=[...t.filter(f=>f.solid&&f.faceCount>=4&&f.faceCount<200),...t],a=(f,g)=>{let x=n.get(f)??g.id;return e.get(x,t.find(({id:p})=>p===x)).catch(p=>{throw new Error(sn(p).replace(/^shape:/,`${f}:`))})},[l,c]=await Promise.all([a("a",o[0]??t[0]),a("b",o[1]??t[0])]),u={model:l,pose:i},
h=n.get("up")==="z"?"z":"y",d=n.get("pose-b")===void 0?I_(u,c,h):s;return{a:u,b:{model:c,pose:d},margin:r}}var H_={title:"Pair",parameters:["a","b","pose-a","pose-b","margin","axis","tool","up"],async open(n){let e=await gh(n),t=new Ys(n.daemon);n.show(new Uh(n,t,e,await Q1(n,t,e)).element)}};var vt={type:3,trigger:4,touches:8,near:16,inTrigger:32,passedOver:64,asleep:128},Tm=256,$1=100,eR=["kinematic","static","kinematic","dynamic"],Rm=n=>eR[n&vt.type]??"kinematic",js=n=>(n&vt.type)===1;function Fh(n){return n&vt.trigger?n&vt.inTrigger?"occupied":"trigger":js(n)?"static":n&vt.asleep?"asleep":n&vt.touches?"touching":n&vt.near?"near":Rm(n)}var ci=class{ids;shapes;shapeIndices;positions;rotations;states;#e;#t=0;constructor(e){
this.ids=Tn(e?.ids),this.shapes=e?.placements?.shapes??[],this.shapeIndices=Tn(e?.placements?.shapeIndices),this.positions=Vo(e?.placements?.poses?.positions),this.rotations=wn(e?.placements?.poses?.rotations),this.states=Tn(e?.states)}row(e){let t=new Ze().fromArray(this.rotations,4*e);return{id:We(this.ids,e),shape:this.shapes[We(this.shapeIndices,e)]??"",pose:{position:$t(this.positions,e),rotation:t},
state:We(this.states,e)}}find(e){if(e===void 0)return;++this.#t>$1&&(this.#e??=new Map(Array.from(this.ids,(i,s)=>[i,s])));let t=this.#e?this.#e.get(e)??-1:this.ids.indexOf(e);return t<0?void 0:this.row(t)}};var tR=150,nR=20,W_=24,Cm=(n,e)=>e!==void 0&&(n.body===e||n.connected===e),Oh=({rotation:n},e)=>e.applyQuaternion(n.clone().normalize()),Im=(n,e)=>Oh(n,e).add(n.position);function iR(n,e,t,i){let[s,r]=[e.body,e.connected].map(l=>t.find(l)?.pose);if(!s||!r&&e.connected!==void 0)return;let o=Im(s,pt(e.anchor)),a=pt(e.connectedAnchor);if(r&&n.line(r.position,Im(r,a),"joint",{width:1.25}),n.line(s.position,
o,"joint",{width:1.25}),n.line(o,a,"joint",{dashed:!0}),!!i){if(e.type===2||e.type===3){let l=Oh(s,pt(e.axis)).setLength(nR*n.pixelAt(o));n.line(o.clone().sub(l),l.add(o),"joint",{width:2.5,arrow:!0})}n.dot(a,"joint",3.5,!0),n.dot(o,"joint",3.5)}}function sR(n,e,t,i){let s=Oh(i,pt(e.up)).normalize(),r=Oh(i,pt(e.forward)).projectOnPlane(s).normalize().applyAxisAngle(s,e.steerAngle),o=Im(i,pt(e.mount)),
a=o.clone().addScaledVector(s,-t),l=Array.from({length:W_},(c,u)=>{let h=2*Math.PI*u/W_;return new T().addScaledVector(s,Math.cos(h)).addScaledVector(r,Math.sin(h)).multiplyScalar(e.radius??0).add(a)});n.polygon(l,"joint",.15),n.line(o,a,"joint"),n.dot(a,"joint",2.5)}function X_(n,{joints:e,wheels:t,extensions:i},s,r){for(let o of e)iR(n,o,s,e.length<=tR||Cm(o,r));t.forEach((o,a)=>{let l=s.find(o.
body)?.pose;l&&sR(n,o,We(i,a),l)})}var Y_=12,rR=1e3,vs=n=>Oe(n??0),Nm=n=>Qt(pt(n),3),Z_=n=>pt(n).toArray().map(e=>Oe(e)).join(", "),Bh=(n,e)=>Qe(n)+(n>e?`, ${Qe(e)} drawn`:"");function J_({rigging:n,bodies:e}){if(!n)return[["Sleep, joints","not kept for this time"]];let t=e.states.reduce((i,s)=>i+ +((s&vt.asleep)>0),0);return[["Asleep",Qe(t)],n.jointCount>0&&["Joints",Bh(n.jointCount,n.joints.length)],n.wheelCount>0&&["Wheels",Bh(n.
wheelCount,n.wheels.length)]]}function q_(n){let{sleepSpeed:e,sleepSeconds:t=0}=n;return hn(["Gravity",Nm(n.gravity)],["Substeps a second",Qe(n.substepsPerSecond??0)],["Longest interval",Ln(n.maxIntervalSeconds??0)],["Contact offset",vs(n.contactOffset)],["Bounce threshold",vs(n.bounceThreshold)],["Depenetration speed",vs(n.maxDepenetrationSpeed)],["Speed limit",vs(n.maxSpeed)],["Sleep",e?`under ${Oe(
e)} for ${Ln(t)}`:"off"])}function K_(n,e){let t=["x","y","z"].filter(i=>e?.[i]);return t.length>0&&[n,t.join(", ")]}function j_(n,e){let{mass:t,density:i=rR,gravityScale:s=1}=n,r=t??(e===void 0?e:i*e);return[["Velocity",n.velocity?Nm(n.velocity):"not kept for this time"],n.angularVelocity&&["Angular velocity",Nm(n.angularVelocity)],r!==void 0&&["Mass",Oe(r)],t===void 0&&["Density",Oe(i)],n.centerOfMass&&
["Centre of mass",Z_(n.centerOfMass)],n.inertia&&["Inertia",Z_(n.inertia)],["Damping",`${Oe(n.linearDamping)}, angular ${vs(n.angularDamping)}`],["Angular speed limit",vs(n.maxAngularSpeed)],s!==1&&["Gravity scale",Oe(s)],K_("Position locks",n.lockPosition),K_("Rotation locks",n.lockRotation),n.neverSleep&&["Sleeps","never"]]}function Q_(n){let{dynamicFriction:e,staticFriction:t=e}=n,i=o=>o===0||o===
1?"":` (${Bd[o].toLowerCase()})`,s=t===e?"":`, static ${vs(t)}`,r=pt(n.surfaceVelocity);return[["Friction",vs(e)+s+i(n.frictionCombine)],["Bounciness",Oe(n.bounciness)+i(n.bounceCombine)],n.restOffset>0&&["Rest offset",Oe(n.restOffset)],r.lengthSq()>0&&["Surface velocity",Qt(r,3)]]}function oR(n,e){let{type:t,lower:i,upper:s,spring:r,motor:o,breakForce:a,breakTorque:l}=n,c=n.body===e?n.connected:n.
body;return[`${jl[t===0?1:t].toLowerCase()} to ${c===void 0?"the world":`body ${c}`}`,(i??s)!==void 0&&`${Oe(i??-1/0)} to ${Oe(s??1/0)}`,r&&`spring to ${Oe(r.target)}`,o&&`motor at ${Oe(o.speed)}`,a!==void 0&&`breaks at force ${Oe(a)}`,l!==void 0&&`breaks at torque ${Oe(l)}`].filter(Boolean).join(", ")}function $_(n,{joints:e,wheels:t,extensions:i}){let s=[...e.filter(r=>Cm(r,n)).map(r=>[`Joint ${r.
id}`,oR(r,n)]),...t.flatMap((r,o)=>{if(r.body!==n)return[];let a={motor:r.motorTorque,brake:r.brakeTorque,steer:r.steerAngle},l=Object.entries(a).flatMap(([u,h])=>h===0?[]:`${u} ${Oe(h,3)}`),c=`extended ${Oe(We(i,o),3)} of ${vs(r.travel)}`;return[[`Wheel ${r.id}`,[c,...l].join(", ")]]})];return s.length>0&&P("div",{},hn(...s.slice(0,Y_)),s.length>Y_&&rt(`The first of ${Qe(s.length)}.`))}var El=12,Gh=n=>n===4294967295?"all":`0x${n.toString(16)}`;function aR(n){if(n&vt.passedOver)return"passed over by the query";if(n&vt.trigger)return n&vt.inTrigger?"occupied":"empty";let e=n&vt.touches?"touching":n&vt.near?"within the margin":"free";return[n&vt.asleep&&"asleep",e,n&vt.inTrigger&&"in a trigger"].filter(Boolean).join(", ")}function lR(n){let e=n.ignore.length>0&&new Uint32Array(n.ignore.
slice().buffer);return[["Layers, mask",`${Gh(n.layers??1)}, ${Gh(n.mask??4294967295)}`],["Group",n.group===0?"none":String(n.group)],["Detection",Vd[n.detection].toLowerCase().replace("_"," ")],n.margin>0&&["Margin",Oe(n.margin)],n.parent!==void 0&&["Parent",String(n.parent)],e&&["Ignores",e.slice(0,El).join(", ")+(e.length>El?"\u2026":"")]]}function cR(n,e,t,i){let s=new Map;for(let{bodies:a,distance:l}of Jo(
e.contacts)){let c=a[0]===n?a[1]:a[0];a.includes(n)&&s.set(c,Math.min(l,s.get(c)??1/0))}let o=[...s].sort(([,a],[,l])=>a-l).slice(0,El).map(([a,l])=>{let[c,u]=[Math.min(n,a),Math.max(n,a)].map(x=>e.bodies.find(x));if(!c||!u)return;let h=Math.max(t,l>t?1.01*l:0),d={"pose-a":Ss(c.pose),"pose-b":Ss(u.pose)},f=dn("pair",{a:c.shape,b:u.shape,...d,margin:h>0?Ws(h):void 0,up:i}),g=`${Oe(Math.abs(l),3)} ${l>
0?"apart":"deep"}`;return P("li",{},P("a",{href:f,"data-key":`contact ${a}`},P("span",{},`Body ${a}`),P("small",{},`${g} \xB7 why?`)))});return[o.length>0&&P("ul",{class:"rows","aria-label":"Its contacts"},o),s.size>El&&rt(`The ${El} deepest of ${Qe(s.size)}.`)]}function eb(n,{bodies:e,frame:t,modelOf:i,sceneMargin:s,up:r}){if(n===void 0)return rt("Click a body, or type its id.");let o=e.find(n);if(!o)
return rt(`There is no body ${n} ${t?"at this time":"around this query"}.`);let a=t?.body?.id===n?t.body:void 0,l=i(o.shape),c=P("a",{href:dn("shapes",{shape:o.shape,up:r}),"data-key":"shape"},_n(l?ai(l.info):hl(o.shape)));return[hn(["Shape",c],["Type",Rm(o.state)+(o.state&vt.trigger?" trigger":"")],(t!==void 0||(o.state&vt.passedOver)!==0)&&["State",[is(Fh(o.state))," ",aR(o.state)]],["Position",
Qt(o.pose.position,3)],["Rotation",o.pose.rotation.toArray().map(u=>ll(u,2)).join(", ")],...a?.rigid?j_(a.rigid,l?.info.volume):[],...a?.material?Q_(a.material):[],...a?lR(a):[]),t?.rigging&&$_(n,t.rigging),t&&cR(n,t,s+(a?.margin??0),r)]}var uR=.25,hR=10;function Pm(n){let{info:e,time:t,joints:i,wheels:s,jointCount:r,wheelCount:o}=n,a=t===e?.time,l=wn(n.wheelExtensions);return{time:t,tick:a?e.tick:void 0,bodies:new ci(n.bodies),contacts:n.contacts,pairCount:n.contactPairCount,contactsError:n.contactsError?.message,body:n.body,rigging:a&&e.options?.simulation?{joints:i,wheels:s,extensions:l,jointCount:r,wheelCount:o}:void 0}}var Lm=({
bodies:n,rigging:e})=>n.ids.length+(e?hR*(e.joints.length+e.wheels.length):0);function tb(n,e){if(n.rigging||!e?.rigging||n.time-e.time>uR)return n;if(e.time===n.time)return e.body?.id===n.body?.id?e:{...e,body:n.body};let{ids:t,states:i}=n.bodies;return t.forEach((s,r)=>{let[o,a]=[e.bodies.find(s),n.bodies.row(r)];o?.pose.position.equals(a.pose.position)&&(i[r]=a.state|o.state&vt.asleep)}),{...n,
rigging:e.rigging}}var Dm=1e3,dR=1e3,nb={maxContactPairs:Dm,maxJoints:dR},fR=100,pR=10,mR=600,gR=1e6,Vh=class{constructor(e,t){this.daemon=e;this.info=t}daemon;info;events=[];#e=[];#t=0n;#n;get period(){let e=this.#e.at(-1),{jointCount:t=0,wheelCount:i=0}=e?.rigging??{};return Math.max(33,((e?Lm(e):this.info.bodyCount)+t+i)/100)}get span(){return[Math.min(this.info.oldestTime,this.#e[0]?.time??1/0),this.info.time]}invalidate(){
this.#n=void 0}async poll(e){let t=await this.daemon.call(Ts.method.getFrame,{scene:this.info.name,...nb,body:e,knownTick:this.#n?.body===e?this.#n?.tick:void 0,afterEvent:this.#t});if(this.#i(t.info),this.events=[...t.events.reverse(),...this.events].slice(0,fR),this.#t=t.eventCount,!!t.bodies)return this.#n={tick:this.info.tick,body:e},this.#s(Pm(t))}async at(e,t){let i=this.info.name;try{let{info:o}=await this.
daemon.call(Ql.method.getScene,{scene:i}),a=o?.tick===this.info.tick?0:.1;if(o?.instance===this.info.instance&&e>=o.oldestTime+a){let l={scene:i,time:e,body:t,...nb},c=Pm(await this.daemon.call(Ts.method.getFrame,l));return tb(c,this.#e.filter(u=>u.time<=e).at(-1))}}catch(o){if(!xi(o,"out_of_range")&&!xi(o,"not_found"))throw o}let[s,...r]=this.#e;if(!s||e<s.time||e>this.info.time)throw new Error(`\
Time ${Oe(e,7)} is outside the scene\u2019s history.`);return r.reduce((o,a)=>Math.abs(a.time-e)<=Math.abs(o.time-e)?a:o,s)}#i(e=this.info){(e.instance!==this.info.instance||e.tick<this.info.tick||e.time<this.info.time)&&([this.#e,this.events,this.#n]=[[],[],void 0]),this.info=e}#s(e){let t=Math.min(mR,Math.ceil(gR/Lm(e))),i=this.#e.filter(({time:s,tick:r})=>r!==e.tick&&s>=e.time-pR);return this.#e=
[...i,e].slice(-t),e}};var kh=500,Ms=n=>`${n.toFixed(3)} s`,zh=class{element;#e=P("button",{class:"play"});#t=P("input",{type:"range",min:0,max:kh,value:kh,"aria-label":"Time"});#n=P("small");#i=P("span",{class:"now"});#s=[0,0];#r;constructor(e){this.#e.addEventListener("click",e.toggle),this.#t.addEventListener("input",()=>{let[t,i]=this.#s,s=this.#t.valueAsNumber/kh,r=Number((t+s*(i-t)).toFixed(6));e.seek(s===1?i:Math.
min(Math.max(r,t),i))}),this.element=P("div",{class:"timeline"},this.#e,this.#n,this.#t,this.#i)}steer(e,t){let[i,s]=this.#s=e,r=t===void 0;r!==this.#r&&at(this.#e,qn(r?"pause":"play"),r?"Pause":"Go live"),this.#r=r,this.element.classList.toggle("live",r),this.#t.disabled=i>=s,this.#t.valueAsNumber=Math.round(kh*(r||i>=s?1:(t-i)/(s-i))),this.#t.ariaValueText=r?"Live":Ms(t),this.#n.textContent=i<s?
`\u2212${(s-i).toFixed(1)} s`:"No history"}showTime(e,t){at(this.#i,P("b",{},Ms(e))," ",P("small",{},t===void 0?"rewound":`tick ${Qe(t)}`))}};var yR={0:["static","event"],1:["touching","touched"],2:["touching hollow","parted"],3:["occupied","trigger entered"],4:["occupied hollow","trigger exited"],5:["near","came near"],6:["near hollow","no longer near"],7:["contact","impact"],8:["asleep","slept"],9:["asleep hollow","woke"],10:["joint hollow","broke"]};function Um({kind:n,bodyA:e,bodyB:t}){return n===10?[]:n===8||n===9?[e]:[e,t]}function Hh(n,e,t){
let i=n.querySelector("button:hover")!==null&&matchMedia("(hover: hover)").matches;(!e||!i)&&Tt(n,t())}function ib(n,e){return n.length===0?P("li",{},rt("None while this view was live.")):n.map(t=>{let{kind:i,tick:s,time:r,joint:o}=t,a=Um(t).join(" and ")||`Joint ${o}`,[l,c]=yR[i],u=P("span",{},is(l)," ",P("b",{},a),` ${c}`),h=[s,i,a].join();return P("li",{},P("button",{"data-key":h,onclick:()=>e(
t)},u,P("small",{},Ms(r))))})}function sb(n){let e=[["static","Static"],["touching","Touching"],["kinematic","Kinematic"],["near","In the margin"],["dynamic","Dynamic"],["contact","Contact point"],["trigger","Trigger"],["occupied","Occupied"]];return n&&e.push(["asleep","Asleep"],["joint","Joint or wheel"]),P("ul",{class:"legend"},e.map(([t,i])=>P("li",{},is(t),i)))}var Wh=class extends Ot{constructor(t,i,s){super();this.finish=i;this.capacity=s;let r=i==="opaque";this.skin=new ki(t.surface,bh(t,"white",r?1:.14),s),this.skin.visible=i!=="wire",this.skin.instanceMatrix.setUsage(tp),this.skin.instanceColor=new Ei(new Float32Array(3*s),3);let o=new it().setAttribute("position",new ht(t.lines,3)),a=new ni({color:r?10066329:16777215});this.#e=Object.assign(new ki(
o,a,0),{isMesh:!1,isLine:!0,isLineSegments:!0,instanceMatrix:this.skin.instanceMatrix,instanceColor:this.skin.instanceColor}),this.skin.frustumCulled=this.#e.frustumCulled=!1,this.add(this.skin,this.#e)}finish;capacity;skin;rows=[];#e;put(t,i,s){this.skin.setMatrixAt(this.rows.length,i),this.skin.setColorAt(this.rows.length,s),this.rows.push(t)}commit(t){this.skin.count=this.#e.count=this.rows.length,
this.skin.boundingSphere=null,this.skin.instanceMatrix.needsUpdate=!0,this.skin.instanceColor&&(this.skin.instanceColor.needsUpdate=!0),this.#e.visible=t||this.finish!=="opaque"}};var xR=2e3,_R=new T(1,1,1),Al=class extends Ot{constructor(t,i,s){super();this.modelOf=t;this.wire=s;this.#t=Array.from({length:Tm},(r,o)=>new Te(i[s??Fh(o)]))}modelOf;wire;bodies=new ci;#e=new Map;#t;show(t,i){let{shapeIndices:s,states:r,positions:o,rotations:a}=this.bodies=t,l=g=>2*We(s,g)+ +((We(r,g)&(vt.trigger|vt.passedOver))!==0),c=new Uint32Array(2*t.shapes.length);r.forEach((g,x)=>c[l(x)]=
We(c,l(x))+1);let u=this.#n(c);r.length>0&&this.position.fromArray(o,3*(r.length>>1));let[h,d,f]=[new Ce,new T,new Ze];r.forEach((g,x)=>{i?.(x)!==!1&&(d.fromArray(o,3*x).sub(this.position),h.compose(d,f.fromArray(a,4*x).normalize(),_R),u[l(x)]?.put(x,h,this.#t[g%Tm]))});for(let g of u)g?.commit(r.length<=xR)}#n(t){let i=new Map(this.#e),s=Array.from(t,(r,o)=>{let a=r>0?this.modelOf(this.bodies.shapes[o>>
1]??""):void 0;if(!a)return;let l=this.wire?"wire":o%2===1||a.isStandIn?"translucent":"opaque",c=`${a.info.id} ${o%2}`,u=this.#e.get(c);return i.delete(c),(!u||u.capacity<r)&&(u&&Wn(u),this.#e.set(c,u=new Wh(a,l,Math.ceil(1.25*r))),this.add(u)),u.rows.length=0,u});for(let[r,o]of i)Wn(o),this.#e.delete(r);return s}pick(t){this.updateMatrixWorld();let i=[...this.#e.values()].flatMap(({skin:r,rows:o})=>t.
intersectObject(r).map(({distance:a,instanceId:l=0})=>({distance:a,...this.bodies.row(We(o,l))}))).sort((r,o)=>r.distance-o.distance),s=i.find(({state:r})=>!(r&vt.trigger));return(s&&!js(s.state)?s:i[0])?.id}#i(){let{positions:t}=this.bodies,i=Math.floor(t.length/3/40),s=new dt;for(let r of[0,1,2]){let o=t.filter((a,l)=>l%3===r).sort();s.min.setComponent(r,o[i]??0),s.max.setComponent(r,o.at(-1-i)??
0)}return s.expandByScalar(s.getSize(new T).length()/8)}bounds(){let[t,i]=[new dt,new dt],s=this.#i();this.bodies.states.forEach((o,a)=>{let{shape:l,pose:c}=this.bodies.row(a),u=(this.modelOf(l)?.bounds.clone()??new dt(new T,new T)).applyMatrix4(oi(c));js(o)?t.union(u):s.containsPoint(c.position)&&i.union(u)}),t.union(i);let r=o=>o.getSize(new T).length();return i.isEmpty()||r(t)<1.3*r(i)?{all:t,action:t}:
{all:t,action:i.expandByScalar(r(i)/20).intersect(t)}}};var bR=600,SR=100;function Fm({kind:n,serial:e}){return`${n===1?"Ray":n===2?"Probe":"Slide"} ${e.toString()}`}function Om({kind:n,expired:e,hit:t,hits:i}){let s=n===3;if(e)return"expired";if(!t)return s?"moved freely":"missed";let r=[...new Set(i.map(({body:a})=>a))],o=r.length>1?Pn(r.length,"body","bodies"):r.map(a=>`body ${a}`).join();return o?`${s?"met":"hit"} ${o}`:s?"was blocked":"hit, or its\
 set did"}var Xh=class{constructor(e,t,i){this.daemon=e;this.scene=t;this.act=i;this.element=nn("Rays, probes and slides",this.#t,this.#n),this.element.className="stream",this.draw()}daemon;scene;act;element;queries=[];#e;#t=P("div");#n=P("ul",{class:"rows","aria-label":"Recorded queries"});#i={isLive:!0,serial:void 0};#s=[];get isOn(){return(this.#e?.secondsLeft??0)>0}async poll(){let e=this.queries,
t=e.at(-1),i=l=>this.daemon.call(Ts.method.listRecordedQueries,{scene:this.scene,afterSerial:l}),{recording:s,queries:r}=await i(t?t.serial-1n:0n),o=t&&r[0]&&Fd(y0,t,r[0]);if(t&&!o&&({recording:s,queries:r}=await i(0n)),this.queries!==e)return!1;let a=o?r.length>1:e.length+r.length>0;if(a){let l=o?[...e,...r.slice(1)]:r;this.queries=l.slice(Math.max(0,l.length-(s?.count??0)))}return this.#e=s,this.
draw(),a}draw(e=this.#i){let{isLive:t,serial:i}=this.#i=e,[s,r]=[this.#e?.count??0,this.#e?.skipped??0n],o=(c,u)=>()=>{this.#o(c,u).catch(this.act.complain)};Tt(this.#t,P("div",{class:"row"},this.isOn?jn("Stop","stop",{class:"recording","data-key":"record",onclick:o(0,!1)}):jn("Record","record",{"data-key":"record",onclick:o(bR,!1)}),!this.isOn&&s>0&&jn("Clear",void 0,{onclick:o(0,!0)}),(this.isOn||
s>0)&&P("small",{},`${Qe(s)} held`,r>0&&`, ${Qe(r)} skipped`)),s===0&&rt(this.isOn?"Waiting for queries.":"Record them to see each against the poses that it saw."));let a=t&&this.isOn,l=[this.queries,i,a];l.every((c,u)=>c===this.#s[u])||Hh(this.#n,a,()=>(this.#s=l,this.queries.slice(a?-SR:0).reverse().map(c=>this.#r(c,i))))}#r(e,t){let{serial:i,time:s,tickTime:r}=e,o=s<r?`${Ln(r-s)} back`:Ms(s),a=P(
"span",{},is(e.hit?"contact":"static hollow")," ",P("b",{},Fm(e)),` ${Om(e)}`),l={"data-key":String(i),"aria-current":i===t&&"true",onclick:()=>this.act.visit(i)};return P("li",{},P("button",l,a,P("small",{},o)))}async#o(e,t){let i={scene:this.scene,seconds:e,clear:t};this.#e=(await this.daemon.call(Ts.method.recordQueries,i)).recording,await this.poll()}};function rb({query:n,seen:e,atTick:t}){if(!n)throw new Error("The daemon sent no query.");return{query:n,seen:new ci(e),atTick:new ci(t)}}function Bm({start:n,end:e,reached:t,hits:i}){let[s,r]=[Hn(n),Hn(e??n)];if(t)return{position:pt(t),rotation:s.rotation};let o=Math.min(1,...i.map(({fraction:a})=>a));return{position:s.position.lerp(r.position,o),rotation:s.rotation.normalize().slerp(r.rotation.normalize(),
o)}}function ob(n,e,t){let i=n.end?[Hn(n.start),Bm(n)]:[Hn(n.start)],s=i.map(({position:r,rotation:o},a)=>{let l=new $i(e,t.b,a===i.length-1?.4:.1);return l.position.copy(r),l.quaternion.copy(o).normalize(),l});return new Ot().add(...s)}function ab({query:n,seen:e,atTick:t},i){let[s,r]=[Hn(n.start).position,Hn(n.end??n.start).position],o=e.states.findIndex(u=>!js(u)),a=o<0?void 0:e.row(o),l=u=>u?i(
u)?.bounds.getSize(new T).length()??1:0,c=[a?.pose.position??[],t.find(a?.id)?.pose.position??[]].flat();return(n.hit||n.shape)&&c.push(Bm(n).position),(!a||n.shape)&&c.push(s),!a&&!n.hit&&c.push(r),new dt().setFromPoints(c).expandByScalar(.9*Math.max(l(n.shape),l(a?.shape??"")))}function Gm(n,e,t){let[i,s,r]=[Hn(e.start).position,Hn(e.end??e.start).position,Bm(e).position],o=e.hit?"contact":"mute\
d";t&&n.line(e.reached?i:r,s,"muted",{width:1.25,dashed:!0}),n.line(i,r,o,{width:t?2.5:1,arrow:t&&!e.hit}),n.dot(i,o,t?3.5:2,!0);for(let a of e.hits){let l=pt(a.point);t&&n.line(l,l.clone().addScaledVector(pt(a.normal),44*n.pixelAt(l)),"axis",{arrow:!0}),n.dot(l,"contact",t?5:3)}}function lb({seen:n,atTick:e},t){let{id:i,pose:s}=e.row(t),r=n.find(i)?.pose;return!r?.position.equals(s.position)||!r.
rotation.equals(s.rotation)}function vR(n,e,{min:t,max:i}){let s=o=>-(n.project(o)?.y??1/0),r=[t.x,i.x].flatMap(o=>[t.y,i.y].flatMap(a=>[t.z,i.z].map(l=>new T(o,a,l))));return Math.max(...r.map(s))-s(e)}function Yh(n,e,t,i,s){let r=t?.bounds.clone().applyMatrix4(oi(e)),o=r?.getCenter(new T)??e.position.clone();r&&o.addScaledVector(n.camera.up,r.getSize(new T).dot(n.camera.up)/2);let a=14+Math.min(
Math.max(r?vR(n,o,r):0,8),48);n.label(o,i,s,a)||n.label(o,i,s,a+24)}function cb(n,{query:e,seen:t,atTick:i},s){Gm(n,e,!0);let r=t.ids[t.states.findIndex(o=>!js(o))];for(let o of new Set([...e.hits.map(({body:a})=>a),r])){let[a,l]=[t.find(o),i.find(o)];!a||js(a.state)||(Yh(n,a.pose,s(a.shape),`${a.id} as seen`,"text"),!(!l||l.pose.position.equals(a.pose.position))&&(n.line(a.pose.position,l.pose.position,
"muted",{width:1.25,dashed:!0,arrow:!0}),Yh(n,l.pose,s(l.shape),`${a.id} at tick ${Qe(e.tick)}`,"muted")))}}function ub({query:n,atTick:e}){let t=n.tickTime-n.time,[i]=n.hits;return[P("h1",{},`${Fm(n)} ${Om(n)}`),hn(["Looked at",Ms(n.time)+(t===0?"":`, ${Ln(Math.abs(t))} ${t>0?"back":"ahead"}`)],["Asked at",`${Ms(n.tickTime)}, tick ${Qe(n.tick)}`],["From",Qt(Hn(n.start).position,3)],n.end&&["To",Qt(
Hn(n.end).position,3)],n.reached&&["Reached",Qt(pt(n.reached),3)],i&&["Hit at",Qt(pt(i.point),3)],i&&(n.end?["Fraction",Oe(i.fraction)]:["Distance",Oe(i.distance)]),i&&i.part>0&&["Part",String(i.part)],["Mask",Gh(n.mask)],n.ignoreGroup>0&&["Ignores group",String(n.ignoreGroup)]),rt(n.expired?"Its time was outside the history, so it saw nothing.":"Only the bodies near its path are kept.",e.ids.length>
0&&" Outlines show where they stood when it was asked.")]}var MR=24,ER=100,Zh=class{constructor(e,t,i){this.arrived=t;this.complain=i;this.#e=new Ys(e,MR)}arrived;complain;#e;#t=new Map;#n=0;#i=!1;get pending(){return this.#n}modelOf=e=>(this.#t.has(e)||this.#s(e),this.#t.get(e));async#s(e){this.#t.set(e,void 0),this.#n++;try{this.#t.set(e,await this.#e.get(e))}catch(t){this.complain(xi(t,"not_found")?`Shape ${e} has been deleted, so it is not drawn.`:t)}
this.#n--,!this.#i&&(this.#i=!0,setTimeout(()=>{this.#i=!1,this.arrived()},this.#n>0?ER:0))}};var AR=150,wR=50,TR=.5,RR=40,Fn=n=>n!==void 0&&"query"in n,Kh=class{constructor(e,t,i){this.recorded=t;let s=this.stage=new Js(e,"The scene",void 0),r=()=>{e.daemon.signal.aborted||(this.#a(),i.changed())};this.wardrobe=new Zh(e.daemon,r,e.complain),this.#e=new Al(this.wardrobe.modelOf,s.palette),this.#t=new Al(this.wardrobe.modelOf,s.palette,"muted"),s.world.add(this.#e,this.#t),s.annotate=o=>this.#l(
o),s.subject=()=>Fn(this.#n)?ab(this.#n,this.wardrobe.modelOf):this.#e.bounds().action,s.onPick(o=>i.pick(this.#e.pick(o)))}recorded;stage;wardrobe;#e;#t;#n;#i;#s;#r;#o=!0;get bodies(){return this.#e.bodies}show(e,t){this.#o||=e!==this.#n&&(Fn(e)||Fn(this.#n)),[this.#n,this.#i]=[e,t],this.#a()}#a(){if(this.wardrobe.pending>wR)return;let{stage:e,wardrobe:t}=this,i=this.#n;this.#e.show(Fn(i)?i.seen:
i?.bodies??new ci),Fn(i)?this.#t.show(i.atTick,r=>lb(i,r)):this.#t.show(new ci),this.#r&&Wn(this.#r);let s=Fn(i)&&i.query.shape&&t.modelOf(i.query.shape);if(this.#r=s?ob(i.query,s,e.palette):void 0,this.#r&&e.world.add(this.#r),this.#p(),this.#o&&(Fn(i)||this.bodies.ids.length>0)){let{all:r}=this.#e.bounds(),o=e.subject()??r;e.ground(r.union(o)),e.fit(o),this.#o=t.pending>0}e.redraw()}#p(){let e=this.
bodies.find(this.#i),t=e&&this.wardrobe.modelOf(e.shape);if(this.#s&&this.#s.shape!==e?.shape&&(Wn(this.#s.solid),this.#s=void 0),!e||!t)return;this.#s??={shape:e.shape,solid:new $i(t,this.stage.palette.text,1)};let{solid:i}=this.#s;i.skin.visible=i.outline.material.depthTest=!1,i.outline.renderOrder=1,i.position.copy(e.pose.position),i.quaternion.copy(e.pose.rotation).normalize(),this.stage.world.
add(i)}#l(e){let t=this.#n;Fn(t)?cb(e,t,this.wardrobe.modelOf):t&&this.#d(e,t)}#d(e,t){let i=Vo(t.contacts?.points);if(i.length>3*AR)e.specks(i,"contact",2);else for(let{normal:o,points:a}of Jo(t.contacts))for(let{onA:l}of a)e.line(l,l.clone().addScaledVector(o,13*e.pixelAt(l)),"contact",{width:1.25}),e.dot(l,"contact",3);t.rigging&&X_(e,t.rigging,t.bodies,this.#i);let s=this.recorded().filter(({tickTime:o})=>o<=
t.time&&o>t.time-TR);for(let o of s.slice(-RR))Gm(e,o,!1);let r=t.bodies.find(this.#i);r&&Yh(e,r.pose,this.wardrobe.modelOf(r.shape),`Body ${r.id}`,"text")}};var hb=2**32-1,db=200,Jh=class{constructor(e,t,i){this.context=e;let{daemon:s,route:r,complain:o}=e,[a,l]=[r.get("time"),r.wholeNumber("query",Number.MAX_SAFE_INTEGER)];this.#c={time:a===void 0?a:Ri("time",a),serial:l===void 0?l:BigInt(l)},this.#h=r.wholeNumber("body",hb),this.#a.value=String(this.#h??""),this.#a.addEventListener("input",()=>{let h=this.#a.value.trim(),d=/^\d+$/.test(h)&&Number(h)<=
hb;this.#a.ariaInvalid=String(!d&&h!==""),this.#E(d?Number(h):void 0)}),this.#e=new Vh(s,t),this.#i=new Xh(s,t.name,{visit:h=>this.#_({serial:h}),complain:o}),this.#t=new Kh(e,()=>this.#i.queries,{pick:h=>this.#A(h),changed:()=>this.#g()}),this.#n=new zh({toggle:()=>this.#w(),seek:h=>this.#_({time:h})}),this.#t.stage.element.append(this.#s);let c=nn("Events",this.#m);c.className="stream";let u=P("\
section",{"aria-label":"Body"},P("div",{class:"row"},P("h2",{},"Body"),this.#a),this.#p);this.element=Ko([P("section",{"aria-label":"Scene"},i,this.#r),this.#o,u,this.#l],[this.#t.stage.element,this.#n.element],[c,this.#i.element,nn("Colours",this.#d)]),this.#g(),this.#y()}context;element;exists=!0;#e;#t;#n;#i;#s=P("p",{class:"note",role:"status"});#r=P("div");#o=P("section",{"aria-label":"Recorde\
d query"});#a=P("input",{inputmode:"numeric",placeholder:"id","aria-label":"Body id"});#p=P("div");#l=P("section",{"aria-label":"Simulation"});#d=P("div");#m=P("ul",{class:"rows","aria-label":"Events"});#y=Kr(()=>this.#v(),e=>this.#S(void 0,sn(e)));#c;#h;#f;#b;#x=0;get#u(){return this.#c.time===void 0&&this.#c.serial===void 0}run(){let{signal:e}=this.context.daemon,t=s=>Li(e,async()=>{try{if(this.
exists)return await s()}catch(r){this.exists=!xi(r,"not_found"),this.exists&&this.#S(void 0,sn(r))}return this.#g(),this.exists?2e3:500}),i=async()=>(await this.#i.poll()&&this.#t.stage.redraw(),this.#i.isOn?250:2e3);return Promise.race([t(()=>this.#M()),t(i)])}async#M(){let e=this.#c;if(!this.#u)return db;let t=await this.#e.poll(this.#h);return e!==this.#c?this.#e.invalidate():t&&this.#S(t,t.contactsError),
performance.now()>=this.#x&&this.#g(),this.#e.period}async#v(){let e=this.#c,{time:t,serial:i}=e,s=this.#f;if(i!==void 0&&!(Fn(s)&&s.query.serial===i)){let r={scene:this.#e.info.name,serial:i};s=rb(await this.context.daemon.call(Ts.method.getRecordedQuery,r))}else i===void 0&&t!==void 0&&(s=await this.#e.at(t,this.#h));this.#u||this.#S(s,Fn(s)?void 0:s?.contactsError)}#_(e){this.#c=e,this.context.
route.set({time:e.time?.toString(),query:e.serial?.toString()}),this.#e.invalidate(),this.#g(),this.#y()}#w(){let e=Fn(this.#f)?void 0:this.#f;this.#_(this.#u?{time:e?.time??this.#e.info.time}:{})}#E(e){this.#h=e,this.context.route.set({body:e?.toString()}),this.#S(this.#f,this.#b),this.#g(),this.#y()}#A(e){Object.assign(this.#a,{value:String(e??""),ariaInvalid:null}),this.#E(e)}#S(e,t){[this.#f,this.#b]=
[e,t],this.#t.show(e,this.#h),Fn(e)?this.#n.showTime(e.query.time,e.query.time===e.query.tickTime?e.query.tick:void 0):e&&this.#n.showTime(e.time,e.tick),e||this.#e.invalidate(),(!this.#u||!e)&&this.#g()}#g(){this.#x=performance.now()+db;let{info:e,events:t,span:i}=this.#e,s=this.#f,[r,o]=Fn(s)?[s,void 0]:[void 0,s],{historySeconds:a=0,margin:l=0,simulation:c}=e.options??{};Tt(this.#r,hn(["Bodies",
Qe(o?.bodies.ids.length??e.bodyCount)],o&&["Pairs in contact",Bh(o.pairCount,Dm)],...c&&o?J_(o):[],["History",a>0?Ln(a):"none"],l>0&&["Margin",Oe(l)],["Memory",bs(Number(e.memoryBytes))])),Tt(this.#l,c&&[P("h2",{},"Simulation"),q_(c)]),Tt(this.#d,sb(c!==void 0)),Tt(this.#o,r&&ub(r));let{bodies:u,wardrobe:h}=this.#t,d=this.context.route.get("up");Tt(this.#p,eb(this.#h,{bodies:u,frame:o,modelOf:h.modelOf,
sceneMargin:l,up:d}));let f=p=>{this.#A(Um(p).at(-1)??this.#h),this.#_({time:p.time})};Hh(this.#m,this.#u,()=>ib(t,f)),this.#i.draw({isLive:this.#u,serial:this.#c.serial}),this.#n.steer(i,this.#u?void 0:this.#c.time??r?.query.time??e.time);let g=h.pending>0?`Fetching ${Pn(h.pending,"shape")}\u2026`:o?.bodies.ids.length===0&&"This scene has no bodies.",x=this.#b??(this.exists?g:"This scene is gone.\
 If it is made again, it will show here.");this.#s.textContent!==(x||"")&&at(this.#s,x)}};var IR=2e3;function CR(n,e){if(n!==void 0){let i=e&&P("a",{class:"button",href:dn("scene")},"See the other scenes"),s=P("p",{role:"alert"},"There is no scene named \u201C",_n(n),"\u201D. It will show here once it is made.");return or("scene","No such scene",s,i)}return or("scene","No scenes yet",P("p",{},"A scene shows here as soon as a client creates one. For a swarm of rocks:"),ar("hullwire demo\
 --real-time --frames 36000"),P("p",{},"For a simulated pile of them:"),ar("hullwire demo pile --real-time --frames 36000"))}async function NR({daemon:n,route:e,show:t}){let i=e.get("scene");for(let s=!0;;s=!1){let r=await dl(n),o=r.find(({name:a})=>a===(i??a));if(o)return[o,r];s&&t(CR(i,r.length>0)),await ns(1e3,n.signal)}}var fb={title:"Scene",parameters:["scene","time","body","query","up"],async open(n){
let{daemon:e,route:t}=n,[i,s]=await NR(n);t.set({scene:i.name});let r=P("select",{"aria-label":"Which scene"});r.addEventListener("change",()=>location.hash=dn("scene",{scene:r.value,up:t.get("up")}));let o=c=>{let u=new Set([...c.map(({name:h})=>h),i.name]);Tt(r,[...u].map(h=>P("option",{value:h,selected:h===i.name},h)))};o(s);let a=new Jh(n,i,r);n.show(a.element);let l=async()=>{let c=await dl(e);
return a.exists=c.some(({name:u})=>u===i.name),o(c),IR+c.length};await Promise.race([a.run(),Li(e.signal,l)])}};var PR=60,pb=10,Br="hullwire_requests_total",gb="hullwire_request_errors_total",mb=[["Requests a second",(n,e)=>n.rateSince(e,Br),Go],["Steps a second",(n,e)=>n.rateSince(e,"hullwire_steps_total"),Go],["Pairs a second",(n,e)=>n.rateSince(e,"hullwire_pairs_total"),Go],["Errors a second",(n,e)=>n.rateSince(e,gb),Go],["Cores in use",(n,e)=>n.rateSince(e,"process_cpu_seconds_total"),n=>n.toFixed(2)],[
"Memory",n=>n.total("process_resident_memory_bytes"),bs]];function LR(n){let e=1.15*Math.max(...n)||1,t=n.map((i,s)=>`${Oe(100*s/(n.length-1))},${(31-30*i/e).toFixed(1)}`).join(" ");return sr("svg",{class:"sparkline",viewBox:"0 0 100 32",preserveAspectRatio:"none","aria-hidden":"true"},n.length>1&&[sr("polygon",{points:`0,32 ${t} 100,32`}),sr("polyline",{points:t})])}var qh=class{#e=[];#t=[];add(e){
let t=this.#e.at(-1);if(!t||e.total(Br)<t.total(Br)){[this.#e,this.#t]=[[e],[]];return}this.#e=[...this.#e.filter(i=>i===t||i.time>=e.time-pb),e],this.#t=mb.map(([,i],s)=>[...this.#t[s]??[],i(e,t)].slice(-PR))}gauges(){return mb.map(([e,,t],i)=>{let s=this.#t[i]??[],r=s.at(-1);return P("div",{class:"card"},P("dt",{},e),P("dd",{},r===void 0?"\u2026":t(r),LR(s)))})}methods(){let[e,t]=[this.#e[0],this.#e.
at(-1)];if(!e||!t)return;let i=t.methods.sort((s,r)=>t.total(Br,r)-t.total(Br,s)||s.localeCompare(r)).map(s=>{let r=t.rateSince(e,Br,s),o=a=>{let l=t.quantile(s,a,r>0?e:void 0);return l===void 0?"\u2013":Ln(l)};return[s,Go(r),o(.5),o(.99),Qe(t.total(Br,s)),Qe(t.total(gb,s))]});return[qr(["Method","Per second","Median","99%","Requests","Errors"],i),rt(`Rates and latency are of the last ${pb} s, or \
for an idle method since the start. This page\u2019s own calls count.`)]}};var jh=class{constructor(e,t){this.time=t;for(let[,i="",s="",r]of e.matchAll(/^(\w+)(?:\{(.*)\})? (\S+)/gm)){let o=[...s.matchAll(/(\w+)="((?:[^"\\]|\\.)*)"/g)].map(([,a="",l])=>[a,l]);this.#e.push({name:i,labels:Object.fromEntries(o),value:Number(r)})}}time;#e=[];#t(e,t){return this.#e.filter(i=>i.name===e&&(t===void 0||i.labels.method===t))}total(e,t){return this.#t(e,t).reduce((i,{value:s})=>i+
s,0)}get methods(){let e=this.#t("hullwire_requests_total").filter(({value:t})=>t>0);return[...new Set(e.flatMap(({labels:t})=>t.method??[]))]}rateSince(e,t,i){let s=this.time-e.time;return s>0?(this.total(t,i)-e.total(t,i))/s:0}#n(e){let t=new Map;for(let{labels:i,value:s}of this.#t("hullwire_request_duration_seconds_bucket",e)){let r=i.le==="+Inf"?1/0:Number(i.le);t.set(r,(t.get(r)??0)+s)}return t}quantile(e,t,i){
let s=i&&i.#n(e),r=[...this.#n(e)].map(([l,c])=>({bound:l,count:c-(s?.get(l)??0)})).sort((l,c)=>l.bound-c.bound),o=t*(r.at(-1)?.count??0),a={bound:0,count:0};for(let l of o>0?r:[]){if(l.bound===1/0)return a.bound;if(l.count>=o)return a.bound+(l.bound-a.bound)*(o-a.count)/(l.count-a.count);a=l}}};var yb=100;function DR(n,e){let t=e?.total("process_start_time_seconds")??0,i=n.availableInstructionSets.map(s=>P("span",s===n.instructionSet?{class:"tag",title:"In use"}:{class:"tag spare",title:"Available"},s));return[P("h1",{},`hullwired ${n.version}`),P("p",{},`${Pn(n.workers,"worker")} on ${n.instructionSet}`,t>0&&`, up for ${Ln(Math.max(1,Math.round(Date.now()/1e3-t)))}`),P("p",{class:"sets"},
i)]}function UR(n){if(n.length===0)return rt("There are none.");let e=n.slice(0,yb).map(({name:t,bodyCount:i,tick:s,time:r,oldestTime:o,memoryBytes:a})=>[P("a",{href:dn("scene",{scene:t}),"data-key":t},_n(t)),Qe(i),Qe(s),Ln(r-o),bs(Number(a))]);return[qr(["Name","Bodies","Tick","History","Memory"],e),n.length>yb&&rt(`The first of ${Qe(n.length)}.`)]}function FR({limits:n}){let e=n??{},t=_0.fields.
map(({name:i,localName:s})=>{let r=e[s]??0n;return[`--${i.replaceAll("_","-")}`,i.endsWith("_bytes")?bs(Number(r)):Qe(r)]});return hn(...t)}var xb={title:"Server",parameters:[],async open({daemon:n,show:e}){let t=new qh,[i,s,r]=[P("div",{class:"identity"}),P("dl",{class:"gauges"}),P("div",{class:"limits"})],o=()=>P("div",{class:"scroller",tabindex:0}),[a,l]=[o(),o()],c=(h,d)=>P("div",{class:"card"},
nn(h,d)),u=P("div",{class:"dashboard"},i,s,P("div",{class:"columns"},c("Methods",a),c("Scenes",l)),P("details",{class:"card"},P("summary",{},"Limits"),r),rt(P("a",{href:"licenses.txt"},"Licences of the libraries in this page")));await Li(n.signal,async()=>{let h=await n.call($l.method.getServerInfo,{}),d=await dl(n),f;try{t.add(f=new jh(await n.text("metrics"),performance.now()/1e3)),Tt(a,t.methods())}catch(g){
Tt(a,P("p",{class:"fault"},`The metrics cannot be read: ${sn(g)}`))}return Tt(i,DR(h,f)),Tt(s,t.gauges()),Tt(l,UR(d)),Tt(r,FR(h)),u.isConnected||e(u),1e3+d.length})}};var OR=50,_b=n=>ec[n===0?2:n];function BR({definition:n}){let e=n?.case??"large shape";return{heightField:"height field",scaled:"scaled copy"}[e]??e}function GR({definition:n},e){let t=i=>P("a",{href:cr("shapes",{shape:i})},_n(e(i)??hl(i)));switch(n?.case){case"box":return[["Half extents",pt(n.value.halfExtents).toArray().map(i=>Oe(i)).join(", ")]];case"sphere":return[["Radius",Oe(n.value.radius)]];case"\
capsule":case"cylinder":{let{radius:i,halfHeight:s,axis:r}=n.value;return[["Radius",Oe(i)],["Half height",Oe(s)],["Axis",_b(r)]]}case"hull":{let{points:i,maxVertices:s}=n.value;return[["Points given",Qe(i.length/12)],["Vertex limit",s?Qe(s):"none"]]}case"heightField":{let{rows:i,columns:s,rowSpacing:r,columnSpacing:o,up:a}=n.value;return[["Rows \xD7 columns",`${Qe(i)} \xD7 ${Qe(s)}`],["Spacing",`${Oe(
r)} \xD7 ${Oe(o)}`],["Up",_b(a)]]}case"scaled":return[["Copy of",t(n.value.shape)],["Scale",Qt(pt(n.value.scale),6)]];case"compound":{let{children:i}=n.value,s=i.slice(0,OR);return[["Children",Qe(i.length)],...s.map(({shape:r},o)=>[`Part ${o}`,t(r)])]}default:return[]}}function bb(n,e){let{info:t,bounds:i}=n,s=i.getSize(new T),r=Hs(s.length()),o=GR(n,e),a=[["Vertices",t.vertexCount],["Edges",t.edgeCount],
["Faces",t.faceCount]];return[P("section",{"aria-label":"Shape"},P("h1",{},_n(ai(t))," ",P("span",{class:"tag"},BR(n))),t.names.length>1&&rt("Also named ",t.names.slice(1).map((l,c)=>[c>0&&", ",_n(l)])),P("p",{class:"id"},t.id),n.isStandIn&&rt(`It has over ${Qe(cl)} triangles, so only its bounds are drawn.`),P("div",{class:"row"},P("a",{class:"button",href:cr("pair",{a:t.id,b:t.id})},qn("pair"),"T\
ry in a pair"),la("Copy id","copy",()=>t.id))),t.faceCount>0&&nn("Counts",P("dl",{class:"tiles"},a.map(([l,c])=>P("div",{},P("dt",{},l),P("dd",{},Qe(c)))))),nn("Measures",hn(["Volume",Oe(t.volume)],["Solid",t.solid?"yes":"no"],["Size",Qt(s,r).replaceAll(", "," \xD7 ")],["Bounds from",Qt(i.min,r)],["Bounds to",Qt(i.max,r)],["Centroid",Qt(pt(t.centroid),r)])),o.length>0&&nn("Definition",hn(...o))]}var wl=["outline","normals","vertices","edges","faces"],VR=1500;function Sb(n,e,t,i){if(t.size===Number(t.has("outline")))return;let s=e.faces.flatMap((r,o)=>{let[a,l]=[Xs(rh(e,o)),$t(e.normals,o)];return n.camera.position.clone().sub(a).dot(l)>0?{face:o,corners:r,middle:a,normal:l}:[]});if(t.has("normals")){let r=i*Math.min(.14,1/Math.sqrt(e.faces.length)),o=Math.ceil(s.length/VR);for(let{middle:a,
normal:l}of s.filter((c,u)=>u%o===0))n.line(a,a.clone().addScaledVector(l,r),"axis",{width:1.5,arrow:!0})}if(t.has("vertices"))for(let r of new Set(s.flatMap(({corners:o})=>[...o])))n.label($t(e.vertices,r),`v${r}`,"contact");if(t.has("faces"))for(let{face:r,middle:o}of s)n.label(o,`f${r}`,"axis");if(t.has("edges")){let r=(a,l)=>Math.min(a,l)*e.vertices.length+Math.max(a,l),o=new Set(s.flatMap(({corners:a})=>Array.
from(a,(l,c)=>r(l,a.at(c-1)??0))));for(let a=0;2*a<e.edges.length;a++)o.has(r(We(e.edges,2*a),We(e.edges,2*a+1)))&&n.label(Xs(oh(e,a)),`e${a}`,"b")}}var vb=200;function kR({faceCount:n,solid:e}){return n>0?Pn(n,"face"):e?"round":""}var Qh=class{constructor(e){this.choose=e;this.#e.addEventListener("input",()=>this.#a()),this.#e.addEventListener("keydown",({key:i})=>{i==="Enter"&&e(this.#r())}),this.#t.addEventListener("keydown",i=>{let s=i.target.closest("li"),r={ArrowDown:s?.nextElementSibling,ArrowUp:s?.previousElementSibling}[i.key];r&&(i.preventDefault(),
r.querySelector("button")?.focus(),r.querySelector("button")?.click())});let t=P("div",{class:"row"},this.#e,mh("Add",{title:"Add a mesh file"}));this.element=P("section",{class:"list"},t,this.#t,this.#n)}choose;element;#e=P("input",{type:"search",placeholder:"Search names and ids","aria-label":"Search shapes"});#t=P("ul",{class:"rows shapes","aria-label":"Shapes"});#n=rt();#i=[];#s="";update(e){this.#i=
e,this.#a()}mark(e){this.#s=e,this.#a()}#r(){let e=this.#e.value,t=this.#i.find(({names:s})=>s.includes(e)),i=this.#i.length<ul?this.#o()[0]:void 0;return(t??i)?.id??e}#o(){let e=this.#e.value.trim().toLowerCase(),t=i=>i.startsWith(e)||e.length>5&&i.includes(e);return this.#i.filter(({id:i,names:s})=>t(i)||s.some(r=>r.toLowerCase().includes(e)))}#a(){let e=this.#o(),t=r=>P("button",{"data-key":r.id,
"aria-current":r.id===this.#s&&"true",onclick:()=>this.choose(r.id)},_n(ai(r)),P("small",{},kR(r)));Tt(this.#t,e.slice(0,vb).map(r=>P("li",{},t(r))));let i=this.#i.length,s=Math.min(e.length,vb);at(this.#n,s<i&&`${Qe(s)} of `,i>=ul&&"the first ",Pn(i,"shape"),". Drop a mesh file to add one.")}};var zR={outline:"Outline",normals:"Normals",vertices:"Vertices",edges:"Edges",faces:"Faces"};function HR(n){let e=(n.get("show")??"outline").split(",").filter(Boolean),t=new Set(wl.filter(s=>e.includes(s))),i=e.find(s=>!t.has(s));if(i)throw new Error(`show has \u201C${i}\u201D; it takes ${wl.join(", ")}`);return t}function WR({features:n,lines:e,isPolyhedron:t},i){return i==="outline"?e.length>0:i===
"edges"?t:n!==void 0}var Mb={title:"Shapes",parameters:["shape","show","up"],async open(n){let{daemon:e,route:t}=n,i=HR(t),s=t.get("shape"),r=await gh(n),o=[...r],a=s??r[0].id,l,c=wl.map(p=>v0(zR[p],i.has(p),m=>{i[m?"add":"delete"](p),t.set({show:[...i].join()}),l&&(l.outline.visible=i.has("outline")),u.redraw()})),u=new Js(n,"The shape",P("div",{class:"choice",role:"group","aria-label":"What to m\
ark"},c)),h=P("div"),d=async()=>{let p=o.find(({id:S,names:w})=>S===a||w.includes(a)),m=await new Ys(e).get(a,p);l&&Wn(l),l=new $i(m,u.palette.kinematic,1,u.palette.edge),l.outline.visible=i.has("outline"),u.world.add(l),u.subject=()=>m.bounds;let _=m.bounds.getSize(new T).length();u.annotate=S=>{m.definition?.case==="point"&&S.dot(new T,"a",5),m.features&&Sb(S,m.features,i,_)},u.ground(m.bounds),
u.fit(),wl.forEach((S,w)=>c[w]?.toggleAttribute("disabled",!WR(m,S))),at(h,bb(m,S=>o.filter(w=>w.id===S).map(ai)[0])),g.mark(m.info.id),t.set({shape:m.info.id})},f=Kr(d,n.complain),g=new Qh(p=>{a=p,f()});g.update(o),await d(),n.show(Ko(g.element,u.element,h));let x=()=>3e3+5*o.length;await ns(x(),e.signal),await Li(e.signal,async()=>(g.update(o=await lh(e)),x()))}};var XR=2e3,Eb={shapes:Mb,pair:H_,scene:fb,server:xb},$h=new Kl({outage:n=>Es.outage(n),askToken:zd}),Es=new sc(n=>Eb[n].title,()=>{$h.forgetToken(),location.reload()}),Vm=new AbortController,Gr,km;function YR(n,e){let t=sn(n),i=()=>location.hash===dn(e)&&Tl(),s=P("a",{class:"button",href:dn(e),onclick:i},"Start afresh");at(Es.main,or(e,"This cannot be shown",P("p",{role:"alert"},t),s))}function Tl(){
km&&Gr&&Es.remember(km,Gr.link),Vm.abort();let{signal:n}=Vm=new AbortController,e=M0(location.hash),t=ic.find(s=>s===e);[km,Gr]=[t,void 0],Es.enter(e),at(Es.main),(async()=>{if(!t)throw new Error(`The link asks for the view \u201C${e}\u201D, and there is none.`);let s=Eb[t];document.title=`${s.title} \xB7 hullwire`,Es.remember(t,dn(t)),Gr=new nc(t,s.parameters,n),await s.open({daemon:new aa($h,n),
route:Gr,show:r=>n.aborted||at(Es.main,r),complain:r=>n.aborted||Es.notice(sn(r)),reopen:Ab})})().catch(s=>{n.aborted||(Vm.abort(),Gr=void 0,YR(s,t??"shapes"))})}function Ab(){Gr?.flush(),Tl()}var zm=new aa($h,new AbortController().signal);addEventListener("hashchange",Tl);matchMedia("(prefers-color-scheme: dark)").addEventListener("change",Ab);f_(zm,n=>{history.pushState(null,"",cr("shapes",{shape:n})),
Tl()});Li(zm.signal,async()=>(await zm.call($l.method.getServerInfo,{}).catch(()=>{}),Es.connected($h.hasToken),XR));Tl();
